// Starts the app, or says why it cannot start. Its syntax is plain, so that an old browser can say so too.

import { address, named } from "./addresses.js";
import { compileHere, startOnParts } from "./start-compiler.js";
import { anyDiceWorker, launchEarly, launchWorker } from "./start-workers.js";

/** This script runs as soon as it has come, which may be before the document is whole. */
const parsed = new Promise((resolve) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(0),
);

/** @param {string} id */
async function explain(id) {
  await parsed;
  for (const shown of document.querySelectorAll("#loading, #first-screen")) shown.remove();
  for (const reason of document.querySelectorAll(`#${id}`)) reason.removeAttribute("hidden");
}

/** @type {Promise<unknown> | undefined} */
let laterStyles;

/** The styles that the first screen does without. They are asked for again only after a failure. */
function fetchStyles() {
  if (!laterStyles) {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: named("later-styles"),
    });
    document.head.append(link);
    laterStyles = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    laterStyles.catch(() => {
      laterStyles = undefined;
    });
  }
  return laterStyles;
}

async function start() {
  // The page has begun to fetch this one itself.
  const compiled = compileHere(address("data-wasm"));
  const [compiler, early] = [startOnParts(), launchEarly(compiled)];
  if (navigator.serviceWorker?.controller) parsed.then(fetchStyles).catch(() => {});
  const [app, program] = await Promise.all([
    import(address("data-app")),
    compiled,
    compiler,
    parsed,
  ]);
  const newWorker = () => (early.pop() || launchWorker(compiled))();
  // The app calls these.
  Object.assign(window, { newWorker, newAnyDiceWorker: () => anyDiceWorker(program), fetchStyles });
  await app.default({ module_or_path: program });
}

if (typeof WebAssembly === "object") {
  start().catch(async (error) => {
    // Safari 15 refuses with an EvalError, since it does not know the policy's 'wasm-unsafe-eval'.
    const refusals = [WebAssembly.CompileError, EvalError, SyntaxError];
    await explain(refusals.some((it) => error instanceof it) ? "unsupported" : "unloaded");
    throw error;
  });
} else {
  explain("unsupported");
}

// An installed page has no button of the browser's for this.
parsed.then(() =>
  document.querySelector("#reload")?.addEventListener("click", () => location.reload()),
);
