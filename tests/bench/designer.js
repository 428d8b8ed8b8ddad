// How soon a form, Together and Find dice answer.

import { ask, heading, inFreshPages, median, row } from "./support.js";

const FIND_GOAL = 1000;
const SEARCHES = [
  "mean=60&sd=15",
  "like=40d6&most=6",
  "chance=65&target=10",
  "mean=12.24&sd=2.85&min=3&max=18",
  "like=10d10!kh5",
  "like=1000d6&most=20",
  "mean=300&sd=70&chance=20&target=360&most=20&kinds=2,3,4,6,8,10,12,20,100",
];
const FORM = "ask dice=6; ask needed=3; ask again=on; (if again then (dice)d10! count 8+ else (dice)d10 count 8+) >= needed";
const PAIRS = ["p=2d6; p, p kh1", "p=8d10; p, p match", "p=20d20; p kh5, p kl5"];

/** The median `odds` measure of ten changes of the form's first number. */
async function changes(page, change) {
  await ask(page, FORM);
  const times = [];
  for (let dice = 7; dice < 17; dice++) times.push(await change(dice));
  return median(times);
}

/** From a script, as the typing is, so that neither includes the browser's handling of real input. */
async function step(page) {
  await page.evaluate(() => {
    performance.clearMeasures();
    document.querySelectorAll(".inputs .stepper button")[1].click();
  });
  return (await page.waitForFunction(() => performance.getEntriesByName("odds")[0]?.duration)).jsonValue();
}

async function unfoldTogether(page, text) {
  await ask(page, text);
  return page.evaluate(async () => {
    const start = performance.now();
    document.querySelector(".together").open = true;
    while (!document.querySelector("[data-testid=together]")) await new Promise((resolve) => setTimeout(resolve, 2));
    return performance.now() - start;
  });
}

export async function designer(browser, address) {
  const time = (work) => inFreshPages(browser, address, work).then(Math.round);
  heading("A form's number is changed", "`odds` measure, ms");
  row("By typing", await time((page) => changes(page, (dice) => ask(page, FORM.replace("6", dice)))));
  row("By its stepper", await time((page) => changes(page, () => step(page))));
  heading("Together", "From the tap, ms");
  for (const text of PAIRS) row(`\`${text}\``, await time((page) => unfoldTogether(page, text)));
  heading("Find dice", `To the end of the search, ms (goal ${FIND_GOAL})`);
  for (const inputs of SEARCHES) {
    const taken = await time((page) => ask(page, `#game=find&${inputs}`));
    row(`\`${inputs}\``, taken > FIND_GOAL ? `${taken}, **missed**` : taken);
  }
}
