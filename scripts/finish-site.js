// Trunk's post-build hook. Trunk does not hash a worker's files, so a browser could pair a new page
// with a cached old worker. This names them by their contents and tells the page where they are.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { chdir, env } from "node:process";
import { writeServiceWorker } from "./offline-list.js";

/**
 * Writes a file under a name that changes with its contents.
 * @param {string} extension
 * @param {string | Buffer} contents
 */
function writeHashed(extension, contents) {
  const name = `worker-${createHash("sha256").update(contents).digest("hex").slice(0, 16)}.${extension}`;
  writeFileSync(name, contents);
  return name;
}

/** @param {string} name */
function take(name) {
  const contents = readFileSync(name);
  rmSync(name);
  return contents;
}

chdir(env.TRUNK_STAGING_DIR ?? "");

const wasm = writeHashed("wasm", take("worker_bg.wasm"));
// A rejected promise would not reach the page, but a reported error does.
const loader = `wasm_bindgen({ module_or_path: "${wasm}" }).catch(reportError);`;
const script = writeHashed("js", `${take("worker.js")}\n${loader}\n`);

const page = readFileSync("index.html", "utf8");
writeFileSync(
  "index.html",
  page.replace("<title>", `<meta name="worker" content="${script}"><title>`),
);

writeServiceWorker(".");
