// Starts the app, or says why it cannot start. Its syntax is plain, so that an old browser can say so too.

import { compile, connect } from "./ask-compiler.js";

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

/** @param {string} attribute Of the one element that has it. */
function address(attribute, selector = `[${attribute}]`) {
  const element = /** @type {Element} */ (document.querySelector(selector));
  return String(element.getAttribute(attribute));
}

/** @param {string} name Of a `meta` element. */
function named(name) {
  return address("content", `meta[name=${name}]`);
}

/** Loads the compiler's script into the page, for the programs that the page fetches itself. */
async function ownCompiler() {
  await import(named("compiler"));
  return /** @type {import("./compiler.js").Loaded} */ (/** @type {unknown} */ (window)).programs;
}

/** @param {string} from */
async function compileHere(from) {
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

/**
 * Launches a worker, which starts once it has the program.
 * @param {Promise<WebAssembly.Module>} program
 * @returns {() => Worker} Lets it fetch its parts, and so say that it is ready, which must not be before the app listens.
 */
function launchWorker(program, onerror = () => {}) {
  const worker = Object.assign(new Worker(named("worker"), { type: "module" }), { onerror });
  const { port1, port2 } = new MessageChannel();
  program.then(
    (it) => worker.postMessage(it, [port1]),
    () => {},
  );
  return () => {
    connect(port2);
    return worker;
  };
}

/**
 * The interpreter is fetched when the first is wanted.
 * @param {WebAssembly.Module} program
 */
function anyDiceWorker(program) {
  const worker = new Worker(named("anydice-worker"), { type: "module" });
  const { port1, port2 } = new MessageChannel();
  connect(port2);
  compileHere(named("anydice-program"))
    .then((interpreter) => worker.postMessage([program, interpreter], [port1]))
    .catch(() => worker.dispatchEvent(new Event("error")));
  return worker;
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

/**
 * The first worker is launched now, so that its scripts load beside the app's, and it starts no later.
 * @param {Promise<WebAssembly.Module>} program
 */
function launchEarly(program) {
  /** @type {(() => Worker)[]} */
  const early = [];
  try {
    early.push(launchWorker(program, () => void early.pop()));
  } catch (_) {
    // The app tries again, and says so if that fails too.
  }
  return early;
}

/** With an offline copy, nothing is gained by waiting until a part is needed. */
function startOnParts() {
  const parts = (named("parts").match(/\S+/g) || []).map((it) => new URL(it, location.href).href);
  if (navigator.serviceWorker?.controller) {
    parsed.then(fetchStyles).catch(() => {});
    return startCompiler(parts);
  }
  const compiler = startCompiler([]);
  // A worker that began before the offline copy may never be served from it.
  const fetchAll = () => compiler.then(() => Promise.allSettled(parts.map(compile)));
  navigator.serviceWorker?.addEventListener("controllerchange", fetchAll, { once: true });
  return compiler;
}

async function start() {
  // The page has begun to fetch this one itself.
  const compiled = compileHere(address("data-wasm"));
  const [compiler, early] = [startOnParts(), launchEarly(compiled)];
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
