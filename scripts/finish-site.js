// Trunk's post-build hook. It writes the workers' scripts, under names that change with their programs,
// so that no browser pairs a new page with an old worker.

import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { chdir, env } from "node:process";
import { forOldestBrowsers } from "./browsers.js";
import { bundle } from "./bundle.js";
import { hashOf, integrityOf } from "./hashed.js";
import { writeServiceWorker } from "./offline-list.js";
import { pack } from "./pack.js";
import { prerender } from "./prerender/index.js";
import { splitProgram } from "./split-program.js";

chdir(env.TRUNK_STAGING_DIR ?? "");

/**
 * @param {string} name
 * @param {string} text
 */
function writeHashed(name, text) {
  writeFileSync(name, text);
  const hashed = name.replace(".", `-${hashOf([name])}.`);
  renameSync(name, hashed);
  return hashed;
}

/**
 * @param {string} name
 * @param {Record<string, string>} bindings For each name that it imports, the stem of a script of wasm-bindgen's.
 */
function writeWorker(name, bindings) {
  const imports = Object.entries(bindings).map(([known, stem]) => [known, `./${stem}.js`]);
  return writeHashed(name, bundle(name, "esm", Object.fromEntries(imports)));
}

/** @param {string} text Inline, and so named in the content security policy. */
const allowed = (text) => `'${integrityOf(text)}'`;

const ENDINGS = [".js", "_bg.wasm"];
const whole =
  readdirSync(".")
    .join()
    .match(/app-\w+(?=\.js)/)?.[0] ?? "";
const isDebug = env.TRUNK_PROFILE === "debug";
const start = writeHashed("app-start.js", bundle("start.js", "esm"));
const compiler = writeHashed("app-compiler.js", bundle("compiler.js", "iife"));
if (!isDebug) for (const ending of ENDINGS) rmSync(`${whole}${ending}`);
const { app, program, parts } = isDebug
  ? { app: whole, program: "", parts: [] }
  : await splitProgram();
// Trunk leaves a worker's files unhashed.
const hash = hashOf(ENDINGS.map((ending) => `anydice${ending}`));
renameSync("anydice.js", `anydice-${hash}.js`);
const addresses = Object.entries({
  compiler: `./${compiler}`,
  parts: parts.join(" "),
  worker: writeWorker("worker.js", { app }),
  "anydice-worker": writeWorker("anydice-worker.js", { app, interpreter: `anydice-${hash}` }),
  "anydice-program": pack("anydice_bg.wasm", `anydice-${hash}`),
}).map(([name, address]) => `<meta name="${name}" content="${address}">`);
rmSync("anydice_bg.wasm");

// The first screen's styles are in the page, so that it shows before anything else arrives.
const STYLES = /(?<=<style[^>]*>).*?(?=<\/style>)/gs;
const LATER_STYLES = /<meta [^>]*later-styles[^>]*>\s*<style[^>]*>(.*?)<\/style>/s;
const page = readFileSync("index.html", "utf8")
  .replace("start.js", start)
  .replace(/<\/style>\s*<style>/g, "")
  .replace(STYLES, forOldestBrowsers)
  .replace(
    LATER_STYLES,
    (_, styles) => `<meta name="later-styles" content="${writeHashed("rest.css", styles)}">`,
  )
  .replace("<title>", `${addresses.join("")}<title>`);

if (isDebug) {
  // `make dev` reloads by an inline script, which the policy forbids and an offline copy would defeat.
  writeFileSync("index.html", page.replace(/<meta http-equiv="Content-Security-Policy".*?>/, ""));
} else {
  const { templates, styles } = await prerender({ bindings: `${app}.js`, program, compiler });
  const script = bundle("first-screen/index.js", "iife");
  const rendered = page
    .replaceAll(`${whole}_bg.wasm`, program)
    .replaceAll(whole, app)
    .replace("</style>", `${styles}</style>`)
    .replace("<style>", `<link rel="modulepreload" href="./${compiler}">$&`)
    .replace("<body>", () => `<body>${templates}<script>${script}</script>`);
  const finished = rendered
    .replace("style-src 'self'", `$& ${rendered.match(STYLES)?.map(allowed).join(" ")}`)
    .replace("script-src 'self'", `$& ${allowed(script)}`);
  writeFileSync("index.html", finished);
  writeServiceWorker(".");
}
