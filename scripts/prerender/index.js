// Renders the first screen by running the built program itself, in a simulated document.

import { once } from "node:events";
import { resolve } from "node:path";
import { Worker } from "node:worker_threads";

/** The first is for a visitor who prefers neither. */
const LANGUAGES = ["en", "ar"];
const PATIENCE_MS = 60_000;

/**
 * The files of a built site.
 * @typedef {{ bindings: string, program: string, compiler: string }} Site
 */

/**
 * @param {Site} files
 * @returns {Promise<{ templates: string, styles: string }>} A template for each language, and the rule that places its chart.
 */
export async function prerender({ bindings, program, compiler }) {
  const site = {
    bindings: resolve(bindings),
    program: resolve(program),
    compiler: resolve(compiler),
  };
  const screens = await Promise.all(
    LANGUAGES.map(async (language) => {
      const page = new Worker(new URL("page.js", import.meta.url), {
        workerData: { site, language },
      });
      const [screen] = await once(page, "message", { signal: AbortSignal.timeout(PATIENCE_MS) });
      await page.terminate();
      return screen;
    }),
  );
  return { templates: screens.map(({ template }) => template).join(""), styles: screens[0].styles };
}
