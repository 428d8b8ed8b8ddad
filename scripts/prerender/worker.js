// The thread that stands in for the page's worker.

import { parentPort, workerData } from "node:worker_threads";
import { start } from "./program.js";

const scope = Object.assign(globalThis, {
  onmessage: (/** @type {object} */ _) => {},
  postMessage: (/** @type {unknown} */ message) => parentPort?.postMessage(message),
  reportError: (/** @type {unknown} */ error) => Promise.reject(error),
});
parentPort?.on("message", (data) => scope.onmessage({ data }));
await start(workerData, () => false);
