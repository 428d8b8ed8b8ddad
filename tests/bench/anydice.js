// AnyDice programs in the page: everyday ones, the worst that can be typed, and typing into a long one.

import { appScript, ask, freshPage, heading, longestTask, megabytes, oddsWorkers, row } from "./support.js";

const DEEP = 'set "maximum function depth" to 1000000';
const HUNDRED = 'loop N over {1..100} { output Nd6 named "[N]d6" }';
const PROGRAMS = [
  ["The first, with fetching its code", "output [highest 3 of 4d6]"],
  ["A function over every roll of `8d10`", "function: f S:s { result: 1@S+(S=10) } output [f 8d10]"],
  ["100 outputs", HUNDRED],
  ["500 outputs", "loop N over {1..500} { output 3d20+N }"],
  ["Weights that double with each call", "function: f X:n { if X=6 { result: [f d6]+[f d6] } result: X } output [f d6]"],
  ["Endless recursion", `${DEEP} function: f N:n { result: [f N+d1] } output [f 0]`],
  ["The same, with a million members at each level", `${DEEP} function: f A { A: {1..1000000} result: [f 1] } output [f 1]`],
  ["Recursion that branches", 'set "maximum function depth" to 60 function: f N { result: [f N]+[f N] } output [f 1]'],
  ["A billion members", "output {1..1000000000}"],
  ["Endless loops", "S: {1..1000000} X: 0 loop A over S { loop B over S { X: (X+A*B)/7 } } output X"],
  ["Endless sorting", "S: {1..1000000} loop A over S { T: [sort S] } output 1"],
  ["Endless small dice", "loop A over {1..1000000} { X: d6*d6+2d4 } output X"],
  ["Endless long weights", "X: d6 loop A over {1..1000000} { X: (X+X)/2 } output X"],
  ["Ever larger pools", "function: f S:s { result: 1@S } loop N over {1..99} { output [f 9d(12+N/9)] }"],
  ["Many large outputs", "loop N over {1..500} { output d100000+N }"],
  ["Ranks of many dice", "output {1,50,99}@100d100"],
];

export async function anydice(browser, address) {
  heading("AnyDice program", "Ends", "ms", "Worker's MB");
  for (const [index, [name, text]] of PROGRAMS.entries()) {
    const page = await freshPage(browser, address);
    if (index > 0) await ask(page, "output d2");
    const time = await ask(page, text);
    const script = await page.evaluate(() => new URL(document.querySelector("meta[name=anydice-program]").content.replace(".xz.wasm", ".js"), location).href);
    const end = (await page.getByTestId("problem").count()) ? "refused" : "answered";
    const sizes = await Promise.all([script, await appScript(page)].map((each) => megabytes(oddsWorkers(page).at(-1), each)));
    row(name, end, time, sizes[0] + sizes[1]);
    await page.close();
  }

  heading("Typing a line after", "Longest task, ms");
  for (const [name, text] of [["100 outputs", HUNDRED], ["60,000 characters", `${"X: 3d6+1 \\ a comment \\\n".repeat(2600)}output X`]]) {
    const page = await freshPage(browser, address);
    await ask(page, text);
    await page.locator("#expression").press("Control+End");
    row(name, (await longestTask(page, () => page.keyboard.type("\noutput 2d8+1", { delay: 150 }))) || "under 50");
    await page.close();
  }
}
