// Starting the compiler from the page.

import { named } from "./addresses.js";
import { compile } from "./ask-compiler.js";

/** Loads the compiler's script into the page, for the programs that the page fetches itself. */
async function ownCompiler() {
  await import(named("compiler"));
  return /** @type {import("./compiler.js").Loaded} */ (/** @type {unknown} */ (window)).programs;
}

/** @param {string} from */
export async function compileHere(from) {
  return (await ownCompiler()).compile(from, { isAlone: true });
}

/**
 * Without a worker for it, the page does its work.
 * @param {string[]} wanted The programs to start on at once.
 */
async function startCompiler(wanted) {
  const ready = new Promise((onmessage, onerror) => {
    const worker = new Worker(named("compiler"), { name: wanted.join(" ") });
    // A browser may end a worker that nothing refers to.
    Object.assign(window, { compilerWorker: Object.assign(worker, { onmessage, onerror }) });
  });
  const compilerPort = await ready.then(
    (event) => event.ports[0],
    async () => (await ownCompiler()).open(),
  );
  Object.assign(window, { compilerPort });
}

/** With an offline copy, nothing is gained by waiting until a part is needed. */
export function startOnParts() {
  const parts = (named("parts").match(/\S+/g) || []).map((it) => new URL(it, location.href).href);
  if (navigator.serviceWorker?.controller) return startCompiler(parts);
  const compiler = startCompiler([]);
  // A worker that began before the offline copy may never be served from it.
  const fetchAll = () => compiler.then(() => Promise.allSettled(parts.map(compile)));
  navigator.serviceWorker?.addEventListener("controllerchange", fetchAll, { once: true });
  return compiler;
}
