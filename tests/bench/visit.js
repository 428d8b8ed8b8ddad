// A first visit over a slow link. The server does the slowing, since Chromium's own throttle leaves
// out what a worker fetches.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { DIST } from "../../scripts/site.js";
import { heading, median, PHONE, row, slowDown } from "./support.js";

const RUNS = 3;
const LATENCY = 150;
const BYTES_A_MILLISECOND = 1_600_000 / 8 / 1000;
const LINKS = { "The bare address": "", "A link to `4d6dl1`": "#e=4d6dl1", "A link to `3d6!`": "#e=3d6!", "A link to a game": "#game=attack" };
const CHUNK = 4096;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

async function slowServer() {
  const files = new Map(readdirSync(DIST).map((name) => [name, gzipSync(readFileSync(join(DIST, name)))]));
  const link = { arrivals: [], freeAt: 0 };
  const server = createServer(async (request, response) => {
    const name = request.url.slice(1) || "index.html";
    const body = files.get(name);
    await wait(LATENCY);
    if (!body) return response.writeHead(404).end();
    // Like most static hosts, it lets a browser ask whether its copy still holds.
    const headers = { ETag: '"1"', "Cache-Control": "no-cache", "Content-Encoding": "gzip" };
    if (request.headers["if-none-match"]) return response.writeHead(304, headers).end();
    response.writeHead(200, { ...headers, "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    for (let start = 0; start < body.length; start += CHUNK) {
      const chunk = body.subarray(start, start + CHUNK);
      // A late timer must not count as time that the link stood idle.
      link.freeAt = Math.max(link.freeAt, performance.now() - 10) + chunk.length / BYTES_A_MILLISECOND;
      await wait(link.freeAt - performance.now());
      response.write(chunk);
      link.arrivals.push([Date.now(), chunk.length]);
    }
    return response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, link };
}

function timings() {
  const [[paint], [odds]] = ["first-contentful-paint", "odds"].map((name) => performance.getEntriesByName(name));
  const rest = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/part-"));
  const whole = Math.max(...rest.map(({ responseEnd }) => responseEnd));
  return navigator.serviceWorker.controller && odds && [performance.timeOrigin, paint.startTime, odds.startTime + odds.duration, whole];
}

export async function visit(browser) {
  const { server, link } = await slowServer();
  heading("First visit to", "Readable, ms", "First odds, ms", "The rest has come, ms", "kB before the odds", "kB with the offline copy");
  for (const [name, fragment] of Object.entries(LINKS)) {
    const runs = [];
    while (runs.length < RUNS) {
      const page = await browser.newPage(PHONE);
      link.arrivals = [];
      await slowDown(page, 4);
      await page.goto(`http://127.0.0.1:${server.address().port}/${fragment}`);
      const [start, paint, odds, whole] = await (await page.waitForFunction(timings, null, { polling: 500 })).jsonValue();
      const kilobytes = (until) => link.arrivals.reduce((sum, [time, bytes]) => sum + (time <= until ? bytes / 1000 : 0), 0);
      runs.push([paint, odds, whole, kilobytes(start + odds), kilobytes(Infinity)]);
      await page.close();
    }
    row(name, ...runs[0].map((_, column) => median(runs.map((run) => run[column]))));
  }
  server.close().closeAllConnections();
}
