// Writes the service worker with the list of a site's files. Trunk's own hashes are taken before
// wasm-opt, so the version is named from the final bytes.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { integrityOf } from "./hashed.js";

const NAME = "offline.js";

/** @param {string} folder */
export function writeServiceWorker(folder) {
  const source = bundle(NAME, "iife");
  const names = readdirSync(folder).filter((name) => name !== NAME);
  const compiler = names.find((name) => name.startsWith("app-compiler-"));
  // Many hosts redirect index.html, and a redirected response cannot answer a navigation.
  const entry = (/** @type {string} */ name) => [
    name === "index.html" ? "./" : name,
    integrityOf(readFileSync(join(folder, name))),
  ];
  const files = JSON.stringify(Object.fromEntries(names.map(entry).sort()));
  writeFileSync(
    join(folder, NAME),
    `self.VERSION = "${integrityOf(files + source)}";\nself.FILES = ${files};\nimportScripts("${compiler}");\n${source}`,
  );
}
