// Starts the built program in this thread, with its files read from disk.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

/**
 * @param {import("./index.js").Site} site
 * @param {(path: string) => boolean} isHeld Whether a file never arrives.
 */
export async function start(site, isHeld) {
  globalThis.fetch = async (address) => {
    const url = String(address);
    if (isHeld(url)) return new Promise(() => {});
    const response = new Response(await readFile(new URL(url)));
    return Object.defineProperty(response, "url", { value: url });
  };
  const [app] = await Promise.all(
    [site.bindings, site.compiler].map((path) => import(pathToFileURL(path).href)),
  );
  const { compile, open } = Reflect.get(globalThis, "programs");
  Object.assign(globalThis, { compilerPort: open() });
  await app.default({ module_or_path: await compile(pathToFileURL(site.program)) });
}
