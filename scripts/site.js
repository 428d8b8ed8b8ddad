// The built site on a local port, and the browser to open it in, for the tests and the benchmark.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { env } from "node:process";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
/** The site must work under any path, so it is never tried at the root. */
const PATH = "/games/nard";

/** @param {string[]} names Without one of these on the PATH, Playwright uses its own Chromium. */
function optionsFor(...names) {
  const folders = (env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return { executablePath: env.CHROMIUM || candidates.find(existsSync), args: ["--disable-quic"] };
}

/** The whole browser, as a player has it. */
export const launchOptions = optionsFor("chromium");
/** Without the browser's own windows, a page opens in half the time. */
export const quickLaunchOptions = optionsFor("chromium-headless-shell", "chromium");

/** @param {string} folder */
export async function serve(folder = DIST) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length);
    return files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    address: `http://127.0.0.1:${port}${PATH}/`,
    close: () => server.close().closeAllConnections(),
  };
}
