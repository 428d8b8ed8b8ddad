// Prints the `odds` measure of each roll in Chromium: `make measure`, or pass the rolls to time.
// It is a benchmark, not a test. Each run is a fresh page, so the worker is cold and has no cache.

import { argv } from "node:process";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "./site.js";

const RUNS = 5;
const ROLLS = [
  "2d6+3",
  "100d100",
  "1000d6",
  "100d100kh50",
  "p=20d6; (p count 1)>6 and (p count 5+)<4",
  "10d10 match",
  "10d10!kh5",
  "20d10! count 8+",
  "8x(r=d20; if r>=19 then 4d6+5 else if r>1 and r+9>=18 then 2d6+5)",
];

/**
 * @param {import("@playwright/test").Page} page
 * @param {number} index
 */
async function measure(page, index) {
  const read = (/** @type {number} */ index) =>
    performance.getEntriesByName("odds")[index]?.duration;
  return Number(await (await page.waitForFunction(read, index)).jsonValue());
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()}: the median and the slowest of ${RUNS} runs, in ms`);
for (const roll of argv.length > 2 ? argv.slice(2) : ROLLS) {
  const times = [];
  while (times.length < RUNS) {
    const page = await browser.newPage({ viewport: { width: 390, height: 660 } });
    await page.goto(site.address);
    await measure(page, 0);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.getByTestId("expression").fill(roll);
    times.push(Math.round(await measure(page, 1)));
    await page.close();
  }
  times.sort((a, b) => a - b);
  console.log(`${times[RUNS >> 1]}\t${times.at(-1)}\t${roll}`);
}
await browser.close();
site.close();
