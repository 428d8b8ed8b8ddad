// How soon the odds show, and whether typing ever blocks the page.

import { ask, everythingShown, freshPage, heading, longestTask, median, row, slowDown } from "./support.js";

const RUNS = 5;
const ROLLS = ["2d6+3", "4d6dl1", "2d20kh1+5", "8d6", "20d20kh10", "100d100", "1000d6", "100d20kh50", "100d100kh50", "100d100dl1"];
const ATTACK =
  "#game=attack&attacks=8&once=10d6&hp=300&gwf=2014&crit=19&power=1&savage=1&bless=1&bane=1&luck=1&elven=1&resistance=1&vulnerability=1";

const risk = (armies) =>
  `a=${armies}; b=${armies}; while a>0 and b>0 do (w=(min(a,3))d6 beats (min(b,2))d6; k=min(a,b,2); a-=k-w; b-=w); b=0`;
const FIVE_D20S = "a=d20; b=d20; c=d20; e=d20; f=d20;";
/** Each with the milliseconds that it should take at most. */
const PROGRAMS = [
  ["Risk, 30 against 30", risk(30), 100],
  ["Death saves", "s=0; f=0; while s<3 and f<3 do (r=d20; s+=(r>=10)+2*(r=20); f+=(r<10)+(r=1)); s>=3", 100],
  ["`2d6+3 until 200`", "2d6+3 until 200", 100],
  ["`draw 5 from {1..13:4} straight`", "draw 5 from {1..13:4} straight", 100],
  ["Two cards of 99 in a hand of 7", "h=draw 7 from {1, 2, 0:97}; (h count 1)>=1 and (h count 2)>=1", 100],
  ["`{6d6+6d8+6d10}kh5`", "{6d6+6d8+6d10}kh5", 100],
  ["Risk, 100 against 100", risk(100), 500],
  ["Gambler's ruin, 0 to 100", "g=50; while g>0 and g<100 do (g+=if d5>=4 then 1 else -1); g=100", 500],
  ["A table of 20 by 20", "(nd10! count 8+)>=t for n in 1..20 for t in 1..20", 500],
  ["Five named d20s, each compared and passed to `max`", `${FIVE_D20S} (a>=10)+(b>=10)+(c>=10)+(e>=10)+(f>=10)+max(a,b,c,e,f)`, 1000],
  ...[
    "a=d100; b=d100; c=d100; max(a,b,c)-min(a,b,c)", "p=4d10!; (p kh3)-(p kl1)", "{d4!,d6!,d8!,d10!,d12!,d20!}kh3", "(d6!)d10!kh3",
    "d100!>=5", "30d20!kh10", "100d100dl1dh1", "100d100 match", "100d100!kh50",
  ].map((text) => [`\`${text}\``, text, 1000]),
];

export async function programs(browser, address) {
  heading("`odds` measure, ms", "First roll on a page", "Slowest of those", "Goal");
  for (const [name, text, goal] of PROGRAMS) {
    const times = [];
    while (times.length < RUNS) {
      const page = await freshPage(browser, address);
      times.push(await ask(page, text));
      if (await page.getByText("past the limit").count()) throw new Error(`${text} was declined`);
      await page.close();
    }
    row(name, median(times), Math.max(...times), median(times) > goal ? `${goal}, **missed**` : goal);
  }
}

export async function odds(browser, address) {
  heading("`odds` measure, ms", "First roll on a page", "Slowest of those", "After other rolls");
  const used = await freshPage(browser, address);
  const later = new Map([...ROLLS, ATTACK].map((roll) => [roll, []]));
  for (let run = 0; run < RUNS; run++) {
    for (const [roll, times] of later) times.push(await ask(used, roll));
    await ask(used, "#e=d20");
  }
  await used.close();
  const charts = [];
  for (const roll of later.keys()) {
    const first = [];
    while (first.length < RUNS) {
      const page = await freshPage(browser, address);
      first.push(await ask(page, roll));
      if (roll === ATTACK) charts.push(await page.evaluate(everythingShown));
      await page.close();
    }
    row(roll === ATTACK ? "The heaviest attack" : `\`${roll}\``, median(first), Math.max(...first), median(later.get(roll)));
  }
  row("Its Armor Class chart", median(charts), Math.max(...charts), "");
}

export async function typing(browser, address) {
  heading("Typing, at a quarter of the speed", "Longest task, ms");
  const page = await freshPage(browser, address);
  await slowDown(page, 4);
  for (const roll of ROLLS) {
    await page.locator("#expression").selectText();
    const longest = await longestTask(page, async () => {
      await page.keyboard.type(roll, { delay: 150 });
      await page.waitForTimeout(1000);
    });
    row(`\`${roll}\``, longest || "under 50");
  }
  await page.close();
}
