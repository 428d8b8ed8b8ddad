// Splits the page's program into the first screen and the parts that are fetched later, in the current
// folder. `src/worker/parts.rs` marks where the parts begin.

import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { env } from "node:process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { transformSync } from "esbuild";
import { hashOf } from "./hashed.js";
import { pack } from "./pack.js";

const BUILT = resolve(
  env.TRUNK_SOURCE_DIR ?? "",
  env.CARGO_TARGET_DIR ?? "target",
  "wasm32-unknown-unknown/small/app.wasm",
);
const ASK_COMPILER = fileURLToPath(new URL("../assets/ask-compiler.js", import.meta.url));
const LOADER = "__wasm_split.js";
const SHRINKING = [
  "-Oz",
  // The memory starts as zeros, and its first kilobyte is the far end of the stack.
  "--low-memory-unused",
  "--zero-filled-memory",
  "--one-caller-inline-max-function-size=30",
  // A browser pays for each function that it compiles, and a call between parts goes through a tiny one.
  "--always-inline-max-function-size=7",
  // Gzip does better with functions that are nearly alike than with one that takes their differences.
  "--skip-pass=merge-similar-functions",
  // In order of name, like functions stand together, where gzip finds what they share.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/** @param {string[]} command */
function run([program = "", ...words]) {
  execFileSync(program, words, { stdio: "inherit" });
}

/** @param {string[]} paths Each is replaced. As many are worked on at once as there are cores. */
function shrink(paths) {
  const queue = paths.values();
  const work = async () => {
    for (const path of queue)
      await promisify(execFile)("wasm-opt", [...SHRINKING, path, "-o", path]);
  };
  return Promise.all(Array.from({ length: availableParallelism() }, work));
}

/**
 * @param {string} text
 * @param {string | RegExp} old It is an error if a new version of a tool no longer writes this.
 * @param {string} replacement
 */
function replaced(text, old, replacement) {
  const changed = text.replaceAll(old, replacement);
  if (changed === text) throw new Error(`The generated script has no ${old}`);
  return changed;
}

/**
 * The parts that need a file. One that several share has only a number, and the loader lists them in a comment.
 * @param {string} file
 * @param {string} loader
 */
function usersOf(file, loader) {
  const name = file.replace(/^split_|\.wasm$/g, "");
  if (!name.startsWith("chunk_")) return name;
  const sharers = loader.match(new RegExp(`/\\* (.+) \\*/\\s+const __${name} `))?.[1];
  if (!sharers) throw new Error(`The generated script does not say who needs ${name}`);
  return sharers.replaceAll(", ", "-");
}

/**
 * @returns {Promise<{ app: string, program: string, parts: string[] }>} The new stem of its script, which holds the hash of all
 * its files, and the names of the first of those and of the others.
 */
export async function splitProgram() {
  const folder = mkdtempSync(join(tmpdir(), "nard-"));
  const inFolder = (/** @type {string} */ name) => join(folder, name);
  run(["wasm-split-cli", BUILT, folder]);
  const parts = readdirSync(folder).filter(
    (name) => name.endsWith(".wasm") && name !== "main.wasm",
  );
  const binding = ["--target=web", "--no-typescript", "--keep-lld-exports", `--out-dir=${folder}`];
  run(["wasm-bindgen", ...binding, "--out-name=app", inFolder("main.wasm")]);
  const programs = ["app_bg.wasm", ...parts].map(inFolder);
  await shrink(programs);
  const hash = hashOf([
    ...programs,
    inFolder("app.js"),
    inFolder(LOADER),
    ASK_COMPILER,
    fileURLToPath(import.meta.url),
  ]);
  const app = `app-${hash}`;
  const program = pack(inFolder("app_bg.wasm"), app);

  let loader = readFileSync(inFolder(LOADER), "utf8");
  const packed = parts.map((part) => {
    const name = pack(inFolder(part), `part-${usersOf(part, loader)}-${hash}`);
    loader = replaced(loader, `"./${part}"`, `"./${name}"`);
    return name;
  });
  loader = replaced(loader, "src = fetch(", "src = compile(");
  loader = replaced(loader, "instantiateStreaming(src,", "instantiate(await src,");
  // The loader and the bindings import each other. As one script, they need no further round trip.
  loader = replaced(loader, /^import .*$/gm, "");
  const bindings = replaced(
    readFileSync(inFolder("app.js"), "utf8"),
    `from "./${LOADER}"`,
    `from "./${app}.js"`,
  );
  // The bindings name the loader several times in one object, which does no harm.
  const { code } = transformSync(`${readFileSync(ASK_COMPILER, "utf8")}${loader}${bindings}`, {
    minify: true,
    format: "esm",
    logLevel: "error",
  });
  writeFileSync(`${app}.js`, code);
  rmSync(folder, { recursive: true });
  return { app, program, parts: packed };
}
