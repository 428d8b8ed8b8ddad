import { expect, Nard, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const listed = (page) => page.locator("#history > ol > li");
const KEEP = "Keep the list of rolls after this tab is closed";

async function reload(nard) {
  await nard.page.reload();
  await nard.settled();
  await nard.page.waitForSelector("#tray", { state: "attached" });
}

test("a reload keeps the list, and the tray with its changes and its chosen dice", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "3d6" });
  await nard.roll([1, 2, 3]);
  await nard.id("die").first().click();
  await nard.load([6]);
  await nard.id("reroll").click();
  await nard.id("die").nth(1).click();
  await reload(nard);
  await expect(nard.id("roll-total")).toHaveText("11");
  await expect(page.locator(".tray .changes")).toContainText("rerolled 1 die");
  await nard.load([5]);
  await nard.id("reroll").click();
  await expect(nard.id("roll-total")).toHaveText("14");
  await reload(nard);
  await nard.button("Undo the last change").click();
  await expect(nard.id("roll-total")).toHaveText("11");
  await nard.show("history");
  await expect(listed(page)).toHaveCount(2);
});

test("a reload keeps a turn in progress", async ({ nard }) => {
  await nard.open({ game: "yahtzee" });
  await nard.roll([6, 6, 1, 2, 3]);
  for (const index of [0, 1]) await nard.id("die").nth(index).click();
  await reload(nard);
  await nard.roll([6, 6, 6]);
  await expect(nard.page.locator(".told")).toHaveText("Five of a kind");
  await expect(nard.page.locator(".against")).toContainText("1 roll left");
});

test("a reload keeps the inputs of each calculator that was left", async ({ nard, page }) => {
  await nard.open({ e: "7d7" });
  await nard.play("Attack");
  await page.getByLabel("Armor Class", { exact: true }).fill("19");
  await nard.play("Risk");
  await reload(nard);
  await nard.play("Attack");
  await expect(page.getByLabel("Armor Class", { exact: true })).toHaveValue("19");
  await nard.play("Any dice: the plain roller");
  await expect(nard.id("expression")).toHaveValue("7d7");
});

test("the list is kept only when that is asked for, and can then be exported and erased", async ({
  nard,
  page,
  context,
}) => {
  await nard.open({ e: "d20" });
  await nard.roll([17]);
  await nard.show("history");
  await page.getByLabel(KEEP).check();
  await nard.roll([4]);
  const later = new Nard(await context.newPage(), nard.address);
  await later.open();
  await later.show("history");
  await expect(listed(later.page)).toHaveCount(2);
  const rows = String(await later.download(later.button("Save as CSV"))).split("\r\n");
  expect(rows[1]).toMatch(/^1,"\d{4}-\d\d-\d\dT[\d:.]+Z","","'d20","normal","",17,/);
  await later.page.getByLabel(KEEP).uncheck();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(["nard"]);
  await page.reload();
  await expect(listed(page)).toHaveCount(2);
  await nard.button("Clear the list").click();
  await page.reload();
  await expect(page.locator("#history")).toContainText("Nothing rolled yet");
  await expect(listed(page)).toHaveCount(0);
});

test("a newer version's data does not cost the kept list", async ({ nard, page, context }) => {
  await nard.open({ e: "d20" });
  await nard.roll([17]);
  await nard.show("history");
  await page.getByLabel(KEEP).check();
  const newer = await context.newPage();
  await newer.goto(`${nard.address}icon.svg`);
  await newer.evaluate(() => localStorage.setItem("nard", '{"nard": 99}'));
  await nard.show("saved");
  await expect(page.locator("#saved")).toContainText("newer version");
  expect(await page.evaluate(() => localStorage.length)).toBe(2);
});

test("the luck report covers each size of dice", async ({ nard }) => {
  await nard.open({ e: "12d20, 2d6" });
  await nard.roll([1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 6, 5]);
  await nard.show("history");
  await nard.id("luck").getByText("Was I unlucky?").click();
  // 12d20 is over 76 with a chance of 0.9937, and 2d6 is under 11 with one of 33/36.
  await expect(nard.id("luck").getByRole("listitem")).toHaveText([
    /Unlucky.*12 d20s, mean 6\.3 .* lower than 99% .* 20s: 1\. Natural 1s: 2\. .* 0\.6 of each/,
    /Too few to tell.*2 d6s, mean 5\.5 .* higher than 91%/,
  ]);
});

test("a list that the browser has no room for is said to be so, once", async ({ nard, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await nard.open();
  await nard.roll([3]);
  await expect(page.getByRole("status")).toContainText("a reload would lose");
  await nard.button("Dismiss").click();
  await nard.roll([4]);
  await expect(nard.id("roll-total")).toHaveText("9");
  await expect(page.getByRole("status")).toHaveText("");
});
