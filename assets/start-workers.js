// Starting the workers that count odds.

import { named } from "./addresses.js";
import { connect } from "./ask-compiler.js";
import { compileHere } from "./start-compiler.js";

/**
 * Launches a worker, which starts once it has the program.
 * @param {Promise<WebAssembly.Module>} program
 * @returns {() => Worker} Lets it fetch its parts, and so say that it is ready, which must not be before the app listens.
 */
export function launchWorker(program, onerror = () => {}) {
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
export function anyDiceWorker(program) {
  const worker = new Worker(named("anydice-worker"), { type: "module" });
  const { port1, port2 } = new MessageChannel();
  connect(port2);
  compileHere(named("anydice-program"))
    .then((interpreter) => worker.postMessage([program, interpreter], [port1]))
    .catch(() => worker.dispatchEvent(new Event("error")));
  return worker;
}

/**
 * The first worker is launched now, so that its scripts load beside the app's, and it starts no later.
 * @param {Promise<WebAssembly.Module>} program
 */
export function launchEarly(program) {
  /** @type {(() => Worker)[]} */
  const early = [];
  try {
    early.push(launchWorker(program, () => void early.pop()));
  } catch (_) {
    // The app tries again, and says so if that fails too.
  }
  return early;
}
