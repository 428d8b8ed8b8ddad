// The site's programs are packed with xz, which leaves them a fifth smaller than gzip does.

import xz from "xz-decompress";

/** Marks the answers of the offline copy, which unpacks each program once and keeps it so. */
const UNPACKED = "Nard-Unpacked";

/**
 * Gives any other file as it is.
 * @param {Response} response
 */
export async function unpacked(response) {
  if (!response.ok) throw new TypeError(`Failed to fetch ${response.url}: ${response.status}`);
  const isPacked = response.url.endsWith(".xz.wasm") && !response.headers.has(UNPACKED);
  if (!isPacked || !response.body) return response;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  // A response made from the stream itself would turn its errors into one about the network.
  await new xz.XzReadableStream(response.body).pipeTo(
    new WritableStream({ write: (chunk) => void chunks.push(new Uint8Array(chunk)) }),
  );
  const headers = { "Content-Type": "application/wasm", [UNPACKED]: "1" };
  return new Response(new Blob(chunks), { headers });
}

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/**
 * Each is compiled once, unless that fails.
 * @param {string | URL} address
 * @param {{ isAlone?: boolean }} options The unpacker takes one file at a time, even while it waits for the network.
 * So only a file that no other will wait behind is unpacked as it comes.
 */
export function compile(address, { isAlone = false } = {}) {
  const href = String(address);
  const fetched = async () => {
    const response = await fetch(href);
    if (!isAlone && !response.headers.has(UNPACKED)) await response.clone().arrayBuffer();
    return unpacked(response);
  };
  const program = compiled.get(href) ?? WebAssembly.compileStreaming(fetched());
  compiled.set(href, program);
  program.catch(() => compiled.delete(href));
  return program;
}
