// How soon best play answers: the worked cases, advice on a roll, Yahtzee's boxes, Farkle, and a game that is declined.

import { readFileSync } from "node:fs";
import { appScript, ask, everythingShown, freshPage, heading, inFreshPages, megabytes, oddsWorkers, row } from "./support.js";

const CASES = JSON.parse(readFileSync(new URL("../cases/choices.json", import.meta.url), "utf8"));
const ADVISED = [
  "10d6>=40",
  "10d20kh3",
  "10d100>=600",
  "(10d10! count 8+)>=5",
  "(10d6 match)>=5",
  "(10d10 straight)>=6",
  "(10d20 distinct)=10",
  "p=10d10; (p count 8+)-(p count 1)",
  "d4+d6+d8+d10+d12+d20+d100+d3+d2+d30>=110",
];
const FARKLE = ["", "&pairs=1&straight=1&triples=1&alike=1&opening=1"];
const DECLINED = [
  "12d20 reroll any straight",
  "40d6 reroll any 3 times",
  "a=d100; b=d100; c=d100; k=choose(0, 1); if k then a*b-c else a+b*c",
  "m=500; while m>0 and m<2000 do (b=choose from {1..min(m, 2000-m)}; m+=if d5<=2 then b else -b); m=2000",
  "t=0; while t<100000 do (t+=choose(d6, d8-1)); t",
];

const judged = (taken, goal) => (taken > goal ? `${Math.round(taken)}, **missed**` : taken);

/** From the tap on a control until `shown` is in the page and nothing is busy. */
function tap(page, control, shown) {
  return page.evaluate(
    async ([control, shown]) => {
      const start = performance.now();
      document.querySelector(control).click();
      do await new Promise((resolve) => setTimeout(resolve, 1));
      while (!document.querySelector(shown) || document.querySelector("[aria-busy=true]"));
      return performance.now() - start;
    },
    [control, shown],
  );
}

async function advice(page, text) {
  await ask(page, text);
  await page.getByTestId("roll").click();
  await page.waitForTimeout(300);
  return tap(page, "[data-testid=advise]", ".suggestions button, .notice");
}

async function game(page, inputs) {
  await ask(page, `#game=${inputs}`);
  return page.evaluate(everythingShown);
}

export async function choices(browser, address) {
  const time = (work) => inFreshPages(browser, address, work);
  heading("A text with choices", "`odds` measure, ms (goal 100)");
  for (const text of new Set(CASES.filter((it) => !it.problem).map((it) => it.text))) {
    row(`\`${text}\``, judged(await time((page) => ask(page, text)), 100));
  }
  heading("Best, on ten dice", "From the tap, ms (goal 100)");
  for (const text of ADVISED) row(`\`${text}\``, judged(await time((page) => advice(page, text)), 100));
  heading("Game", "ms", "Goal");
  row("Yahtzee: the link, with all thirteen boxes", judged(await time((page) => game(page, "yahtzee")), 200), 200);
  const thrown = (page) => game(page, "yahtzee").then(() => tap(page, "[data-testid=roll]", "[data-testid=die]"));
  row("Yahtzee: a throw, with all thirteen boxes", judged(await time(thrown), 200), 200);
  for (const rules of FARKLE) {
    const advised = (page) => game(page, `farkle${rules}`).then(() => tap(page, "[data-testid=roll]", ".best, .latest .total:not(:empty)"));
    row(`\`farkle${rules}\`: the link`, judged(await time((page) => game(page, `farkle${rules}`)), 1000), 1000);
    row(`\`farkle${rules}\`: its first advice`, judged(await time(advised), 1000), 1000);
  }
  heading("Too many states", "ms (goal 2000)", "Worker, MB (goal 256)", "Declined");
  for (const text of DECLINED) {
    const page = await freshPage(browser, address);
    const taken = judged(await ask(page, text), 2000);
    const app = await appScript(page);
    const memory = await megabytes(oddsWorkers(page)[0], app);
    row(`\`${text}\``, taken, memory, (await page.getByTestId("note").count()) > 0 ? "yes" : "no");
    await page.close();
  }
}
