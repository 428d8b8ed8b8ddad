// The worked answers, through the built page and its JSON export.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

/** Chromium drops downloads past ten a second from one page. */
const CASES_PER_PAGE = 8;
const EXACT_FIELDS = ["min", "max", "denominator", "mode", "label", "for"];

function expectFigure(actual, expected, tolerance, what) {
  if (typeof expected !== "number") return expect(actual, what).toBe(expected);
  const [top, bottom = 1] = String(actual).split("/").map(Number);
  expect(Math.abs(top / bottom - expected), what).toBeLessThan(tolerance);
}

async function checkAnswer(nard, expected) {
  await expect(nard.id("problem"), expected.text).toHaveCount(0);
  await expect(nard.id("reading")).not.toBeEmpty();
  if (expected.note) await expect(nard.id("note").first(), expected.text).toBeVisible();
  const rolls = await nard.exported();
  if (expected.results) expect(rolls, expected.text).toHaveLength(expected.results.length);
  for (const [index, result] of (expected.results ?? [expected]).entries())
    checkResult(rolls[index], { text: expected.text, ...result });
}

function checkResult(roll, expected) {
  const actual = { ...roll, ...roll.target };
  for (const field of EXACT_FIELDS.filter((field) => field in expected)) {
    expect(actual[field], `${field} of ${expected.text}`).toEqual(expected[field]);
  }
  for (const field of ["mean", "variance", "exactly", "at_least", "at_most", "chance"]) {
    const tolerance = field === "mean" ? 1e-5 : 1e-8;
    if (field in expected)
      expectFigure(actual[field], expected[field], tolerance, `${field} of ${expected.text}`);
  }
  expect(roll.bands?.map((band) => band.chance)).toEqual(expected.bands);
  const ways = roll.outcomes.reduce((sum, [, ways]) => sum + BigInt(ways), BigInt(roll.remainder));
  expect(String(ways)).toBe(roll.denominator);
}

async function checkProblem(nard, expected) {
  await expect(nard.id("problem"), expected.text).toBeVisible();
  await expect(nard.id("expression")).toHaveValue(expected.text);
  const offered = await nard.id("fix").locator("code").allTextContents();
  expect(offered).toEqual(expect.arrayContaining(expected.fixes ?? []));
  if (offered.length === 0) return;
  await nard.id("fix").first().click();
  await expect(nard.id("problem")).toHaveCount(0);
}

/** The page gives the figure that was meant, or else asks, and one of its choices gives it. */
async function checkMeant(nard, { text, meant }) {
  const figures = async () => {
    const [roll] = await nard.exported();
    return Object.fromEntries(Object.keys(meant).map((field) => [field, roll[field]]));
  };
  if ((await nard.id("problem").count()) === 0) return expect(await figures(), text).toEqual(meant);
  const offered = [];
  for (let index = 0, count = await nard.id("fix").count(); index < count; index++) {
    await nard.open({ e: text });
    await nard.id("fix").nth(index).click();
    offered.push(await figures());
  }
  expect(offered, text).toContainEqual(meant);
}

for (const [file, floor] of [
  ["core.json", 60],
  ["notation.json", 60],
  ["language.json", 60],
  ["typing.json", 60],
  ["reading.json", 50],
  ["questions.json", 40],
  ["tables.json", 7],
]) {
  const cases = JSON.parse(readFileSync(new URL(`../cases/${file}`, import.meta.url))).filter(
    (each) => !each.honest_fixes,
  );
  expect(cases.length).toBeGreaterThan(floor);
  for (let start = 0; start < cases.length; start += CASES_PER_PAGE) {
    test(`${file}, from case ${start + 1}`, async ({ nard }) => {
      for (const expected of cases.slice(start, start + CASES_PER_PAGE)) {
        await nard.open({ e: expected.text, t: expected.target, mode: expected.mode });
        await (expected.meant ? checkMeant : expected.problem ? checkProblem : checkAnswer)(
          nard,
          expected,
        );
      }
    });
  }
}
