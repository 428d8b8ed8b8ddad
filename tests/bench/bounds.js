// The worst that can be typed: its time and memory, and whether the page goes on working.

import { appScript, ask, freshPage, heading, longestTask, megabytes, oddsWorkers, row } from "./support.js";

const names = [..."abcdef"].flatMap((first) => [..."uvwyz"].map((second) => `q${first}${second}`));
const linked = (e, t) => `#${new URLSearchParams({ e, t })}`;
const HARD = [
  "10000d1000000", "10000d6", "5000d100kh2500", "1000d6!", "d1000000!>=2", "d100000*d100000", "(d100)d100",
  "100d100 distinct", "10000d1000kh2", "2500d6", "d1000000", "100d100ro1kh50", "100d100dl10dh10", "300d100!kh150",
  "100d100kh50!", "100d6!-100d6!", "d1500*d1500", "(d6!)d6!", "p=30d20; (p kh5)*(p kl5)", "p=200d6; (p count 1)*(p count 2)+p",
  "5000x(r=d1000; r*r)", "2d{1,1000,1000000}*400d{1,1000,1000000}",
  "a=1; while a>0 do (a+=d6); a", "a=0; while a<10000000 do (a+=d6); a", "a=1; while a<>500 do (a=d1000); a",
  "a=0; b=0; c=0; while a+b+c<3000 do (a+=d20; b+=d20; c+=d20); a*b*c", "n=0; repeat 5000 do (n+=d100); n",
  "d1000 until =1", "d{1..2000000}", "draw 5000 from {1..1000000}", "draw 5000 from {1..1000000} kh1",
  "draw 60 from {1..100:50} straight", "300d100 beats 300d100", "nd100kh50 for n in 101..500", "nd6 for n in 1..401",
  "d20 until total 5000", "p=10d6; while p<58 do (p={p kh7+3d6}); p match", "p=4d100; (d3 beats p max 3)+(p match)",
  "a=d100; b=d100; c=d100; e=d100; (a*b+c*e)*(a+e)-(b*c)", "h=draw 30 from {1..13:8}; (h match)*(h straight)+h",
].map((text) => [`\`${text}\``, text]).concat([
  ["Twelve heavy rolls", Array.from({ length: 12 }, (_, more) => `${100 + more}d100kh50`).join(", ")],
  ["Thirty names", `${names.map((name) => `${name}=d20;`).join("")}(${names.join("+")})/max(${names})`],
  ["`d2!` with a target of 10¹⁵", linked("d2!", 1e15)],
]);
const LONG_ROLLS = ["a=0; while a<10000000 do (a+=d6); a", "100#10000d6", "draw 10000 from {1..1000000}", "10000d6", "10000d1000000kh5000", "d1000000!>=2", "(d1400!>1)d6", `10000x(d2${"+1".repeat(990)})`];
const LARGE_TABLES = ["d1000000", "2500d6", "2500d6 adv"];

export async function bounds(browser, address) {
  let page = await freshPage(browser, address);
  const app = await appScript(page);
  const renew = async () => {
    await page.close();
    page = await freshPage(browser, address);
  };
  const sizes = () => Promise.all([page, oddsWorkers(page).at(-1)].map((each) => megabytes(each, app)));
  heading("Text", "Odds", "ms", "Worker's MB", "Next roll, ms");
  for (const [name, text] of HARD) {
    const time = await ask(page, text);
    const said = await page.getByTestId(/note|problem/).allTextContents();
    const answer = /past the limit/.test(said) ? "declined" : (await page.getByTestId("problem").count()) ? "refused" : "given";
    row(name, answer, time, await megabytes(oddsWorkers(page)[0], app), await ask(page, linked("2d6", 7)));
    await renew();
  }

  heading("Work", "ms", "Longest task, ms", "Steps of progress shown", "Page's MB", "Worker's MB");
  const timed = async (name, work) => {
    let result;
    const longest = await longestTask(page, async () => {
      const start = performance.now();
      const steps = await work();
      result = [performance.now() - start, steps ?? ""];
    });
    row(name, result[0], longest || "under 50", result[1], ...(await sizes()));
    await renew();
  };
  for (const text of LONG_ROLLS) {
    await ask(page, text);
    await timed(`Rolling \`${text.replace(/(\+1){9,}/, "+1+1…")}\``, () => page.getByTestId("roll").click());
  }
  for (const text of LARGE_TABLES) {
    for (const format of ["JSON", "CSV"]) {
      await ask(page, text);
      await timed(`\`${text}\` as ${format}`, () => exported(page, format));
    }
  }

  heading("Different expressions so far", "Page's MB", "Worker's MB", "Elements and listeners");
  const session = await page.context().newCDPSession(page);
  for (let count = 1; count <= 1000; count++) {
    // Typing passes through problems, whose views come and go.
    await ask(page, `${count}d6${count % 2 ? "+" : "r1"}`);
    await ask(page, `${2 + (count % 20)}d${2 + (count % 13)}${["", "!", "kh2", "ro1"][count % 4]}+${count}`);
    if (![100, 500, 1000].includes(count)) continue;
    await ask(page, "3d6");
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    row(count, ...(await sizes()).map((size) => size.toFixed(1)), nodes + jsEventListeners);
  }
  await page.close();
}

async function exported(page, format) {
  await page.evaluate(() => {
    const notices = document.querySelector(".notices");
    // The export's worker must outlive its work, to be measured.
    Worker.prototype.terminate = () => {};
    window.shown = new Set();
    const note = () => notices.textContent.includes("%") && window.shown.add(notices.textContent);
    new MutationObserver(note).observe(notices, { subtree: true, childList: true, characterData: true });
  });
  const download = page.waitForEvent("download", { timeout: 300_000 });
  await page.getByRole("button", { name: `Save as ${format}` }).click();
  await download;
  return page.evaluate(() => window.shown.size);
}
