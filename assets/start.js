// Starts the app, or says why it cannot start. Its syntax is plain, so that an old browser can say so too.

import { compile, newCompilerPort } from "./ask-compiler.js";

/** @param {string} id */
function explain(id) {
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

/**
 * Without a worker for it, the page does its work.
 * @returns {Promise<void>}
 */
async function startCompiler() {
  const ready = new Promise((onmessage, onerror) =>
    Object.assign(new Worker(named("compiler")), { onmessage, onerror }),
  );
  const compiler = await ready.then(
    (event) => event.ports[0],
    async () => (await ownCompiler()).open(),
  );
  Object.assign(window, { compiler });
}

/** With an offline copy nothing is gained by waiting until a part is needed. */
function compileAhead() {
  for (const part of named("parts").match(/\S+/g) || [])
    compile(new URL(part, location.href)).catch(() => {});
}

function launchWorker() {
  return new Worker(named("worker"), { type: "module" });
}

/** Its program is fetched when the first is wanted. */
function newAnyDiceWorker() {
  const worker = new Worker(named("anydice-worker"), { type: "module" });
  ownCompiler()
    .then((own) => own.compile(named("anydice-program")))
    .then((program) => worker.postMessage(program))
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

/** The first worker is launched now, so that its scripts load beside the app's. */
function launchEarly() {
  /** @type {Worker[]} */
  const early = [];
  try {
    early.push(Object.assign(launchWorker(), { onerror: () => early.pop() }));
  } catch (_) {
    // The app tries again, and says so if that fails too.
  }
  return early;
}

async function start() {
  const copies = navigator.serviceWorker;
  const compiler = startCompiler().then(() => {
    if (copies?.controller) compileAhead();
    // A worker that began before the offline copy may never be served from it.
    else copies?.addEventListener("controllerchange", compileAhead, { once: true });
  });
  const early = launchEarly();
  const [app, program] = await Promise.all([
    import(address("data-app")),
    ownCompiler().then((own) => own.compile(address("data-wasm"))),
    compiler,
  ]);
  const newWorker = () => {
    const worker = early.pop() || launchWorker();
    worker.postMessage(program, [newCompilerPort()]);
    return worker;
  };
  // The app calls these.
  Object.assign(window, { newWorker, newAnyDiceWorker, fetchStyles });
  await app.default({ module_or_path: program });
}

// An installed page has no button of the browser's for this.
for (const button of document.querySelectorAll("#reload"))
  button.addEventListener("click", () => location.reload());

if (typeof WebAssembly === "object") {
  start().catch((error) => {
    // Safari 15 refuses with an EvalError, since it does not know the policy's 'wasm-unsafe-eval'.
    const refusals = [WebAssembly.CompileError, EvalError, SyntaxError];
    explain(refusals.some((refusal) => error instanceof refusal) ? "unsupported" : "unloaded");
    throw error;
  });
} else {
  explain("unsupported");
}
