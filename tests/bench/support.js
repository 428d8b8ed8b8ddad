export const PHONE = { viewport: { width: 390, height: 660 } };

/** A page that has shown its first odds and stored its offline copy, and has done nothing else. */
export async function freshPage(browser, address) {
  const page = await browser.newPage(PHONE);
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller && performance.getEntriesByName("odds").length);
  // Chromium goes on compiling and storing for a moment, on the same two cores.
  await page.waitForTimeout(1000);
  return page;
}

/** Enters a text, or follows a link, and gives the `odds` measure, or the wait for a refusal. */
export function ask(page, asked) {
  return page.evaluate(async (asked) => {
    performance.clearMeasures();
    const start = performance.now();
    const field = document.querySelector("#expression");
    if (asked.startsWith("#")) location.hash = asked;
    else Object.assign(field, { value: asked }).dispatchEvent(new InputEvent("input", { bubbles: true }));
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      const [measure] = performance.getEntriesByName("odds");
      if (measure) return measure.duration;
      if (document.querySelector("[data-testid=problem]")) return performance.now() - start;
    }
  }, asked);
}

/** To run in the page after `ask`: the time until a game's chart or tables have followed its answer. */
export async function everythingShown() {
  while (document.querySelector("[aria-busy=true]")) await new Promise((resolve) => setTimeout(resolve, 10));
  return performance.now() - performance.getEntriesByName("odds")[0].startTime;
}

/** The longest task of the main thread during `work`. Tasks under 50 ms are not reported. */
export async function longestTask(page, work) {
  await page.evaluate(() => {
    window.longest = 0;
    const note = (list) => {
      window.longest = Math.max(window.longest, ...list.getEntries().map((task) => task.duration));
    };
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await work();
  await page.waitForTimeout(300);
  return page.evaluate(() => window.longest);
}

/** The page's workers that count odds, from the oldest. */
export function oddsWorkers(page) {
  return page.workers().filter((worker) => worker.url().includes("worker-"));
}

/** WebAssembly memory never shrinks, so its size is its peak. `script` is that of a running program. */
export async function megabytes(pageOrWorker, script) {
  return pageOrWorker.evaluate(async (script) => (await (await import(script)).default()).memory.buffer.byteLength / 1e6, script);
}

export function appScript(page) {
  return page.evaluate(() => new URL(document.querySelector("[data-app]").dataset.app, location).href);
}

export async function slowDown(page, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

export function heading(...columns) {
  console.log(`\n| ${columns.join(" | ")} |\n|${"---|".repeat(columns.length)}`);
}

export function row(...cells) {
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? Math.round(cell) : cell)).join(" | ")} |`);
}

/** The median of the times that `work` gives in three fresh pages. */
export async function inFreshPages(browser, address, work) {
  const times = [];
  while (times.length < 3) {
    const page = await freshPage(browser, address);
    times.push(await work(page));
    await page.close();
  }
  return median(times);
}
