// Installs what `make` needs, and says so. Tools go in a cache outside the checkout, so that a fresh
// clone does not build them again. `node scripts/setup.js build` or `node scripts/setup.js test`.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import process from "node:process";

const TRUNK = "0.21.14";
const WASM_TARGET = "wasm32-unknown-unknown";
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "nard");
/** The Makefile puts this folder first on the PATH. */
const LINKS = resolve("target/tools");

/** @param {string[]} command */
function output([program = "", ...words]) {
  const { status, stdout } = spawnSync(program, words, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string[]} command
 * @param {Record<string, string>} [variables]
 */
function run([program = "", ...words], variables = {}) {
  console.log(`setup: ${program} ${words.join(" ")}`);
  const env = { ...process.env, ...variables };
  return spawnSync(program, words, { stdio: "inherit", env }).status === 0;
}

/** @param {string} name */
function onPath(name) {
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => resolve(folder) !== LINKS);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** @param {string} message */
function fail(message) {
  console.error(`setup: ${message}`);
  process.exit(1);
}

/** @param {string} name */
function withApt(name) {
  const isRoot = process.getuid?.() === 0;
  const install = ["apt-get", "install", "-y", "-qq", name];
  const quietly = { DEBIAN_FRONTEND: "noninteractive" };
  return isRoot && onPath("apt-get") && run(["apt-get", "update", "-qq"]) && run(install, quietly);
}

/**
 * @param {string} specification
 * @param {string} folder
 */
function withConda(specification, folder) {
  const create = ["micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge"];
  return onPath("micromamba") && run([...create, specification]);
}

/**
 * @param {string[]} words
 * @param {string} folder
 */
function withCargo(words, folder) {
  console.log("setup: building a tool from source. It takes some minutes, once.");
  // The tool itself need not be fast, and this halves its build.
  return run(["cargo", "install", "--root", folder, ...words], {
    CARGO_PROFILE_RELEASE_OPT_LEVEL: "1",
  });
}

/**
 * Links a tool into LINKS: the one on the PATH if its version suits, or else the cached one.
 * @param {string} name
 * @param {string} version Empty if any will do.
 * @param {(folder: string) => unknown} install
 */
function provide(name, version, install) {
  const folder = join(CACHE, version ? `${name}-${version}` : name);
  const suits = (/** @type {string | undefined} */ path) =>
    path && output([path, "--version"])?.includes(version);
  const find = () => [onPath(name), join(folder, "bin", name)].find(suits);
  if (!find()) {
    console.log(`setup: installing ${name} ${version}`);
    mkdirSync(CACHE, { recursive: true });
    install(folder);
  }
  const found = find();
  if (!found)
    return fail(`could not install ${name} ${version}. Put it on the PATH and try again.`);
  mkdirSync(LINKS, { recursive: true });
  rmSync(join(LINKS, name), { force: true });
  symlinkSync(found, join(LINKS, name));
}

function forBuilding() {
  const sysroot = output(["rustc", "--print", "sysroot"]);
  if (!sysroot) return fail("Rust is needed: see https://rustup.rs");
  if (
    !existsSync(join(sysroot, "lib/rustlib", WASM_TARGET)) &&
    !run(["rustup", "target", "add", WASM_TARGET])
  ) {
    fail(`Rust's ${WASM_TARGET} target is needed.`);
  }
  provide(
    "trunk",
    TRUNK,
    (folder) =>
      withConda(`trunk=${TRUNK}`, folder) || withCargo(["--locked", `trunk@${TRUNK}`], folder),
  );
  // The command must be of exactly the library's version.
  const bindgen =
    readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\r?\nversion = "(.+)"/)?.[1] ??
    "";
  provide("wasm-bindgen", bindgen, (folder) =>
    withCargo([`wasm-bindgen-cli@${bindgen}`, "--bin", "wasm-bindgen"], folder),
  );
  if (
    output(["cargo", "fetch", "--locked", "--offline"]) === undefined &&
    !run(["cargo", "fetch", "--locked"])
  )
    fail("could not fetch the crates.");
}

function forTesting() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (
      !output(["cargo", command, "--version"]) &&
      !run(["rustup", "component", "add", component])
    ) {
      fail(`${component} is needed.`);
    }
  }
  provide(
    "shellcheck",
    "",
    (folder) =>
      withConda("shellcheck", folder) ||
      withApt("shellcheck") ||
      run(["brew", "install", "shellcheck"]),
  );
  const hasChromium =
    process.env.CHROMIUM || onPath("chromium") || (withApt("chromium") && onPath("chromium"));
  if (!hasChromium && !run(["playwright", "install", "chromium"])) {
    fail("Chromium is needed. Install it, or set CHROMIUM to its path.");
  }
}

if (process.argv[2] === "test") forTesting();
else forBuilding();
