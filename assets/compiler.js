// The worker that fetches, unpacks and compiles the parts of the program: once for the page and all its
// other workers, and off the page's thread. `ask-compiler.js` is the other end.

import { compile, unpacked } from "./programs.js";

/**
 * Each message brings a port: for the program at its address, or without an address, to be served in turn.
 * @param {MessagePort} port
 */
function serve(port) {
  port.onmessage = ({ data: address, ports: [other] }) => {
    if (!other) return;
    if (!address) return serve(other);
    compile(address)
      .then((program) => other.postMessage(program))
      .catch((error) => other.postMessage(String(error)));
  };
}

/** Gives a port at which this thread compiles. */
function open() {
  const { port1, port2 } = new MessageChannel();
  serve(port1);
  return port2;
}

// The page and the service worker load this script too, so that the unpacker is downloaded once.
const programs = { compile, open, unpacked };
Object.assign(globalThis, { programs });

/** @typedef {{ programs: typeof programs }} Loaded What the global object then has. */

if ("DedicatedWorkerGlobalScope" in globalThis) {
  postMessage("ready", { transfer: [open()] });
  // Its name lists any that it is to start on at once, since the page may be too busy to ask.
  Promise.allSettled(
    self.name
      .split(" ")
      .filter(Boolean)
      .map((it) => compile(it)),
  );
}
