// An empty page beside one with 20 sheets of 100 rolls and a list of 5,000 rolls, and a table of 1,000 rows.

import { ask, freshPage, heading, median, row } from "./support.js";

const RUNS = 9;
const NAMES = ["STR", "DEX", "CON", "INT", "WIS", "CHA", "PROF", "LEVEL"];
const TEXTS = ["To hit: d20+STR+PROF, Damage: d8+STR", "d20+DEX+PROF", "LEVELd6", "4d6dl1", "d20+WIS vs 15"];

function stored(sheets, rolls) {
  const roll = (_, at) => ({
    name: `Roll number ${at}`,
    group: `Group ${at % 5}`,
    expression: `${TEXTS[at % 5]} # ${at}`,
    ...(at % 10 === 9 && { calculator: `game=attack&bonus=STR%2BPROF&hp=${at}` }),
  });
  const sheet = (_, at) => ({
    name: `Sheet ${at}`,
    values: NAMES.map((name, value) => ({ name, value })),
    bonuses: [{ name: "Bless", adds: "d4", to: "roll" }],
    rolls: Array.from({ length: rolls }, roll),
  });
  return JSON.stringify({ nard: 5, sheets: Array.from({ length: sheets }, sheet) });
}

/** From each tap on the first match of `selector` until the page has been laid out again. */
async function taps(page, selector, count, after = selector) {
  const times = await page.evaluate(
    async ([selector, count, after]) => {
      const times = [];
      const task = () => new Promise((resolve) => setTimeout(resolve));
      while (times.length < count) {
        const start = performance.now();
        document.querySelector(selector).click();
        await task();
        times.push(document.body.offsetHeight && performance.now() - start);
        if (count < 100) await new Promise((resolve) => setTimeout(resolve, 100));
        if (after !== selector) document.querySelector(after).click();
        if (count < 100) await new Promise((resolve) => setTimeout(resolve, 100));
      }
      return times;
    },
    [selector, count, after],
  );
  return median(times);
}

async function repeated(work) {
  const times = [];
  while (times.length < RUNS) times.push(await work(times.length));
  return median(times);
}

async function reload(page) {
  await page.reload();
  await page.waitForFunction(() => document.querySelector("#tray") && performance.getEntriesByName("odds").length);
  return page.evaluate(() => performance.getEntriesByName("odds").map((it) => it.startTime + it.duration)[0]);
}

async function figures(browser, address, sheets, rolls, listed) {
  const page = await freshPage(browser, address);
  await page.evaluate((text) => localStorage.setItem("nard", text), stored(sheets, rolls));
  await reload(page);
  for (let made = 0; made < listed; made += 100) {
    await ask(page, `d20+${made}, 2d6`);
    await taps(page, ".roll", 100);
    // At this pace, animations that are cut short pile up until the browser collects them.
    if (made % 300 === 0) await reload(page);
  }
  const all = {
    "A reload, to the first odds": await repeated(() => reload(page)),
    "Typing a roll, to its odds": await repeated((run) => ask(page, `3d6+STR+${run}`)),
    "A tap on Roll": await taps(page, ".roll", RUNS),
    "A tap on a saved roll": await taps(page, ".chip.saved", RUNS),
    "A tap on Bless": await taps(page, ".switches button", RUNS),
    "Opening the list of rolls": await taps(page, "#to-history", RUNS, ".close"),
    "Opening the sheet": await taps(page, "#to-saved", RUNS, ".close"),
  };
  await page.click("#to-saved");
  await page.locator(".sheet-tabs button").nth(1).click();
  all["A step of a value"] = await taps(page, ".sheet-values .stepper button", RUNS);
  await page.click("#to-history");
  const newest = await page.locator("#history .asked bdi").first().textContent();
  const pages = await page.evaluate(() => sessionStorage.length);
  console.log(`The newest roll is ${newest}, and the tab has stored ${pages} texts.`);
  all["The luck report"] = await taps(page, ".luck summary", RUNS, ".luck > summary");
  await page.close();
  return all;
}

export async function evening(browser, address) {
  const [empty, full] = [await figures(browser, address, 1, 1, 0), await figures(browser, address, 20, 100, 5000)];
  heading("Median, ms", "One saved roll", "20 sheets of 100, and a list of 5,000");
  for (const name in full) row(name, empty[name], full[name]);

  const page = await freshPage(browser, address);
  const table = (run) => Array.from({ length: 1000 }, (_, at) => `${at + 1}. 1d4 trinkets of kind ${at + run}`).join("\n");
  heading("A table of 1,000 rows", "Median, ms");
  row("From the paste to its chances", await repeated((run) => ask(page, table(run))));
  row("A tap on Roll", await taps(page, ".roll", RUNS));
  await page.close();
}
