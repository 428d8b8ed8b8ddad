// Asking `compiler.js` for a part of the program. Each thread keeps its port to it in the global `compiler`.

/** @param {string} [address] */
function ask(address) {
  const { port1, port2 } = new MessageChannel();
  /** @type {MessagePort} */ (Reflect.get(globalThis, "compiler")).postMessage(address, [port1]);
  return port2;
}

/** A port of its own for another thread. */
export const newCompilerPort = () => ask();

/**
 * @param {string | URL} address A whole one.
 * @returns {Promise<WebAssembly.Module>}
 */
export function compile(address) {
  return new Promise((resolve, reject) => {
    const reply = ask(String(address));
    reply.onmessage = ({ data }) => {
      reply.close();
      return typeof data === "string" ? reject(new Error(data)) : resolve(data);
    };
    reply.onmessageerror = reject;
  });
}
