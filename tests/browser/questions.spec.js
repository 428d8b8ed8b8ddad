// Conditions, coins, and the form of a text that has inputs.

import { expect, test } from "./fixtures.js";

const FORM =
  "ask bonus=7; ask target=15 in 1..30; ask bless=off; d20+bonus+(if bless then d4)>=target";

test("a condition has its own chance, greys the ways that it rules out, and is rolled until it holds", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "a=d6; b=d6; a given a+b=8", t: 5 });
  await expect(nard.id("chance-normal")).toHaveText("40%");
  await expect(nard.id("condition")).toContainText(/13\.889%.*5\/36/);
  await page.locator(".counting summary").click();
  await expect(page.locator(".ways .ruled-out")).toHaveCount(31);
  await expect(page.locator(".counting p")).toContainText("2/5");
  await nard.roll([1, 1, 6, 6, 3, 5]);
  await expect(nard.id("die")).toHaveText(["3", "5"]);
  await expect(page.locator("#tray .said")).toContainText("3 tries");
  expect((await nard.exported())[0].condition).toBe("5/36");
});

test("a condition that is too rare to roll keeps its odds, and says so", async ({ nard }) => {
  await nard.open({ e: "30d6 given >=178", t: 180 });
  await nard.id("roll").click();
  await expect(nard.id("problem")).toContainText("tries");
  await expect(nard.id("chance-normal")).toHaveText("0.2%");
});

test("coins show their sides", async ({ nard }) => {
  await nard.open({ e: "3 coins" });
  await nard.roll([2, 1, 2]);
  await expect(nard.id("roll-total")).toHaveText("2");
  const sides = await nard
    .id("die")
    .locator(".coin")
    .evaluateAll((all) => all.map((each) => each.dataset.side));
  expect(sides).toEqual(["H", "T", "H"]);
});

test("a control rewrites the text, and so the odds and the link", async ({ nard, page }) => {
  await nard.open({ e: FORM });
  await expect(nard.id("chance-normal")).toHaveText("65%");
  await nard.button("Raise Bonus").click();
  await expect(nard.id("chance-normal")).toHaveText("70%");
  await page.getByRole("checkbox", { name: "Bless" }).check();
  await page.getByRole("textbox", { name: "Target" }).fill("٢٠");
  const text = FORM.replace("7", "8").replace("off", "on").replace("15", "20");
  await expect(nard.id("expression")).toHaveValue(text);
  await expect(nard.id("chance-normal")).toHaveText("57.5%");
  await expect
    .poll(() => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("e"))
    .toBe(text);
  await page.reload();
  await expect(page.getByRole("checkbox", { name: "Bless" })).toBeChecked();
  await nard.button("Lower Bonus").click();
  await nard.id("expression").press("Control+z");
  await expect(nard.id("expression")).toHaveValue(text);
});

test("a value that is out of range, or no number, is said and can be mended in its control", async ({
  nard,
}) => {
  await nard.open({ e: FORM });
  const target = nard.id("inputs").getByRole("textbox", { name: "Target" });
  await target.fill("99");
  await expect(nard.id("problem")).toBeVisible();
  await expect(target).toHaveAttribute("aria-invalid", "true");
  await expect(nard.id("inputs")).toContainText("1–30");
  await nard.button("Lower Target").click();
  await expect(target).toHaveValue("30");
  await expect(nard.id("problem")).toHaveCount(0);
  await target.fill("ten");
  await expect(nard.id("inputs")).toContainText(/still \D?30/);
});

test("the text of a form folds away, and the odds are on the first screen", async ({ nard }) => {
  await nard.open({ e: FORM.replaceAll("; ", ";\n") });
  await expect(nard.id("reading")).toBeHidden();
  await expect(nard.id("chance-normal")).toBeInViewport({ ratio: 1 });
  await nard.id("expression").click();
  await expect(nard.id("reading")).toBeVisible();
  await nard.button("Fold the text").click();
  await expect(nard.id("reading")).toBeHidden();
});

test("a calculator's copy keeps its form", async ({ nard }) => {
  await nard.open({ game: "check", modifier: 3 });
  await nard.button("Edit it").click();
  await expect(nard.id("expression")).toHaveValue(/^ask modifier=3 in -10\.\.30;/);
  await nard.button("Raise Difficulty class").click();
  await expect(nard.id("chance-normal")).toHaveText("40%");
});

test("a long text has a number beside each line, however it wraps", async ({ nard, page }) => {
  await nard.open({ e: `a=d6;\nb=${"d4+".repeat(30)}1;\n\nc=d8;\na+b+c` });
  await expect(page.locator(".lines li")).toHaveCount(5);
  const [numbers, text] = await page.evaluate(() => [
    document.querySelector(".lines li:last-child").getBoundingClientRect().bottom,
    document.querySelector(".lines > div").getBoundingClientRect().bottom,
  ]);
  expect(text - numbers).toBeCloseTo(12, 0);
});
