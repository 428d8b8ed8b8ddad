// The scripts of `assets`, as the site serves them.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/**
 * Minified, with all that it imports, and in a syntax that browsers too old for the site can still read.
 * @param {string} name
 * @param {"esm" | "iife"} format
 * @param {Record<string, string>} [built] For each import that the build itself writes, its address.
 */
export function bundle(name, format, built = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../assets/${name}`, import.meta.url))],
    bundle: true,
    alias: built,
    external: Object.values(built),
    minify: true,
    target: "es2017",
    format,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}
