// Asking `compiler.js` for a part of the program. Each thread keeps its port to it in the global `compilerPort`.

/**
 * Has the compiler answer at `port`: with the program at `address`, or without one, as it does at this thread's own.
 * @param {MessagePort} port
 * @param {string} [address]
 */
export function connect(port, address) {
  /** @type {MessagePort} */ (Reflect.get(globalThis, "compilerPort")).postMessage(address, [port]);
}

/**
 * @param {string | URL} address A whole one.
 * @returns {Promise<WebAssembly.Module>}
 */
export function compile(address) {
  return new Promise((resolve, reject) => {
    const { port1: reply, port2 } = new MessageChannel();
    connect(port2, String(address));
    reply.onmessage = ({ data }) => {
      reply.close();
      return typeof data === "string" ? reject(new Error(data)) : resolve(data);
    };
    reply.onmessageerror = reject;
  });
}
