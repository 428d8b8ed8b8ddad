// The last roll, and what can be done with it.

import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

const boxes = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const names = (locator) => locator.evaluateAll((all) => all.map((each) => each.ariaLabel));

for (const lang of ["en", "ar"]) {
  test(`five dice are large and thirty orderly, under the whole chart, in ${lang}`, async ({
    nard,
    page,
  }) => {
    for (const [count, size, rows] of [
      [5, 44, 1],
      [30, 24, 3],
    ]) {
      await nard.open({ e: `${count}d6`, t: 15, lang });
      await nard.roll(Array(count).fill(3));
      const dice = await boxes(nard.id("die"));
      expect(dice.filter(({ width, height }) => width >= size && height >= size)).toHaveLength(
        count,
      );
      expect(new Set(dice.map(({ top }) => top)).size).toBe(rows);
      await expect(nard.id("die").last()).toBeInViewport({ ratio: 1 });
      const fontSize = await nard
        .id("roll-total")
        .evaluate((total) => getComputedStyle(total).fontSize);
      expect(Number.parseFloat(fontSize)).toBeGreaterThan(40);
      await expect
        .poll(async () => {
          const [[chart], [dock]] = [
            await boxes(nard.id("chart")),
            await boxes(page.locator(".dock")),
          ];
          return dock.top - chart.bottom;
        })
        .toBeGreaterThanOrEqual(0);
    }
  });
}

test("ten thousand dice are tallied by face", async ({ nard, page }) => {
  await nard.open({ e: "10000d6" });
  await nard.id("roll").click();
  await expect(page.locator(".tray .die")).toHaveText(["1", "2", "3", "4", "5", "6"]);
  const counts = (await page.locator(".alike small").allTextContents()).map((text) =>
    Number(text.replace(/\D/g, "")),
  );
  const total = counts.reduce((sum, count, index) => sum + count * (index + 1), 0);
  await expect(nard.id("roll-total")).toHaveText(String(total));
});

test("two dice are chosen, given their odds and rerolled, and each step is told", async ({
  nard,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await nard.open({ e: "5d6", t: 15 });
  await nard.roll([1, 2, 4, 1, 1]);
  await expect(nard.id("reroll")).toBeDisabled();
  for (const place of [0, 3, 4, 0]) await nard.id("die").nth(place).click();
  await expect(page.locator("[data-testid=die][aria-pressed=true]")).toHaveCount(2);
  await expect(nard.id("reroll")).toHaveText("Reroll 2 dice reaches 15: 41.67%");
  await nard.load([5, 6]);
  await nard.id("reroll").click();
  await expect(nard.id("die")).toHaveText(["1", "2", "4", "5", "6"]);
  await expect(page.locator("#announcements")).toContainText(
    "18 · Passes 15 by 3 Changed: rerolled 2 dice",
  );

  for (const place of [2, 3, 4]) await nard.id("die").nth(place).press("Space");
  await expect(nard.id("hold")).toHaveText("Hold 3, roll 2 reaches 15: 100%");
  await nard.load([3, 3]);
  await nard.id("hold").click();
  await expect(page.locator("[data-testid=die][aria-pressed=true]")).toHaveText(["4", "5", "6"]);
  await nard.show("history");
  await expect(page.locator("#history .total")).toHaveText(["21", "18", "9"]);
  await nard.button("Share the last roll").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toContain("Changed: rerolled 2 dice, rerolled 2 dice");
  await nard.show("menu");
  await expect(nard.button("Check my rolls (1)")).toBeEnabled();
});

test("a hit takes 2d8, and then becomes a critical", async ({ nard, page }) => {
  await nard.open({ e: "d20+7 vs 15, 2d6+4" });
  await nard.roll([12, 3, 4]);
  for (const name of ["Add", "d8", "d8"]) await nard.button(name).click();
  await expect(nard.id("add")).toHaveText("Add 2d8 mean total 20");
  await nard.load([8, 1]);
  await nard.id("add").click();
  await nard.button("Critical").click();
  await expect(nard.id("add")).toHaveText("Critical: add 2d6+2d8 mean total 36");
  await nard.load([1, 1, 2, 2]);
  await nard.id("add").click();
  await expect(page.locator(".tray .total:not(.unseen)")).toHaveText(["19", "26"]);
  await expect(nard.button("Critical")).toBeHidden();
  await expect(nard.id("expression")).toHaveValue("d20+7 vs 15, 2d6+4");
});

test("each label has a subtotal, and each of eight rolls a verdict", async ({ nard, page }) => {
  await nard.open({ e: "2d6[slashing]+d8[fire]" });
  await nard.roll([5, 2, 8]);
  await expect(page.locator(".tray .label")).toHaveText(["slashing 7", "fire 8"]);
  await nard.open({ e: "8#d20+4", t: 9 });
  await nard.roll([1, 2, 3, 4, 5, 6, 7, 8]);
  await expect(page.locator(".tray .score")).toHaveText([
    "5✗",
    "6✗",
    "7✗",
    "8✗",
    "9✓",
    "10✓",
    "11✓",
    "12✓",
  ]);
  await expect(page.locator(".tray .score").last()).toBeInViewport({ ratio: 1 });
});

test("a calculator's dice say what became of them", async ({ nard }) => {
  await nard.open({ game: "attack", savage: 1, bane: 1 });
  await nard.roll([15, 2, 1, 6]);
  await expect
    .poll(() => names(nard.id("die")))
    .toEqual(["d20, 15", "d4, 2, subtracted", "d8, 1, dropped", "d8, 6"]);
});

test("a roll is there before the next frame", async ({ nard }) => {
  await nard.open({ e: "5d6" });
  await nard.load([1, 2, 3, 4, 5]);
  const shown = await nard.id("roll").evaluate(async (button) => {
    button.click();
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("[data-testid=die], [data-testid=roll-total]")].map(
      (each) => each.textContent,
    );
  });
  expect(shown).toEqual(["1", "2", "3", "4", "5", "15"]);
});

test("a typed roll is named while a game is open", async ({ nard, page }) => {
  await nard.open({ e: "2d6+3" });
  await nard.roll([2, 6]);
  await expect(page.locator(".serial")).toHaveText("#1");
  await page.goto(`${nard.address}#game=attack`);
  await expect(page.locator(".serial")).toHaveText("2d6+3#1");
});
