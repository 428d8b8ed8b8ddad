// Several lines, loops, cards, symbols and tables, as a player meets them.

import { expect, test } from "./fixtures.js";

const GRID = "d20+b vs t for b in {0,5} for t in 10..20";

test("line breaks stay, Enter rolls, and Shift+Enter adds a line", async ({ nard, page }) => {
  await nard.open({ e: "d20+5" });
  const field = nard.id("expression");
  const height = async () => (await field.boundingBox()).height;
  const oneLine = await height();
  await field.press("End");
  await field.press("Shift+Enter");
  await page.keyboard.insertText("Damage: d8\r\nd4");
  await expect(field).toHaveValue("d20+5\nDamage: d8\nd4");
  await expect(nard.id("roll-total")).toHaveText("");
  expect(await height()).toBeGreaterThan(oneLine + 30);
  await nard.load([10, 3, 2]);
  await field.press("Enter");
  await expect(page.locator(".latest .total")).toHaveText(["15", "3", "2"]);
  await expect(field).toHaveValue("d20+5\nDamage: d8\nd4");
  await expect(page).toHaveURL(/%0Ad4/);
  await page.reload();
  await expect(field).toHaveValue("d20+5\nDamage: d8\nd4");
});

test("a loop shows each pass on a line, with the names that it changed", async ({ nard, page }) => {
  await nard.open({ e: "s=0; f=0; while s<2 do (r=d20; s+=r>=10; f+=r<10); f" });
  await nard.roll([12, 3, 15]);
  await nard.show("history");
  await expect(page.locator(".history .pass")).toHaveText([/12.*→s1$/, /3.*→f1$/, /15.*→s2$/]);
});

test("symbols show on their dice, and 3# gives three totals", async ({ nard, page }) => {
  await nard.open({ e: "2d{[heads], [tails]}" });
  await nard.roll([2, 2]);
  await expect(nard.id("die")).toHaveText(["tails", "tails"]);
  await expect(page.locator(".latest .total")).toHaveText(["0", "2"]);
  await nard.type("3#d20+4");
  await nard.roll([1, 2, 3]);
  await expect(page.locator(".latest .total")).toHaveText(["5", "6", "7"]);
});

test("a tap on a cell chooses what the cards and Roll describe", async ({ nard, page }) => {
  await nard.open({ e: GRID });
  const cells = nard.id("grid").getByRole("button");
  await expect(cells).toHaveCount(22);
  await expect(cells.first()).toHaveText("55%");
  await cells.last().click();
  await expect(nard.id("chance-normal")).toHaveText("30%");
  await page.keyboard.press("ArrowUp");
  await expect(nard.id("chance-normal")).toHaveText("5%");
  await expect(cells.nth(10)).toBeFocused();
  await nard.id("chance-advantage").click();
  await expect(cells.nth(10)).toHaveText("9.75%");
  await nard.roll([19, 3]);
  await expect(page.locator(".latest")).toContainText("b=0, t=20");
  await expect(nard.id("roll-total")).toHaveText("0");
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test("a table has a line for its chosen row, and a CSV row for each cell", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "nd6 for n in 1..3" });
  await expect(nard.id("grid").getByRole("button")).toHaveText(["3.5", "7", "10.5"]);
  await expect(page.locator(".line-chart .chosen")).toHaveAttribute("d", "M0 667h0L500 333L1000 0");
  const csv = String(await nard.download(nard.button("Save as CSV")));
  expect(
    csv
      .trim()
      .split("\r\n")
      .map((row) => row.split(",")[3]),
  ).toEqual(['"mean"', "3.5", "7", "10.5"]);
});

test("a refused cell shows its cause, and the others stand", async ({ nard, page }) => {
  await nard.open({ e: "dn for n in 0..2" });
  const cells = nard.id("grid").getByRole("button");
  await expect(cells).toHaveText(["✗", "1", "1.5"]);
  await expect(page.locator(".matrix .gap")).toContainText("at least one face");
  await expect(cells.nth(1)).toHaveAttribute("aria-pressed", "true");
  await expect(nard.id("problem")).toHaveCount(0);
  await cells.first().click();
  await expect(nard.id("problem")).toContainText("at least one face");
  await cells.last().click();
  await expect(nard.id("problem")).toHaveCount(0);
});

test("what never ends or is too large is named, and the next roll works", async ({ nard }) => {
  const refused = [
    ["a=1; while a>0 do (a+=d6); a", "may never end"],
    ["draw 5 from {1..2000000}", "at most 1,000,000"],
    ["nd6 for n in 1..401", "at most 400"],
  ];
  await nard.open();
  for (const [text, cause] of refused) {
    await nard.type(text);
    await expect(nard.id("problem")).toContainText(cause);
  }
  await nard.type("a=0; while a<10000000 do (a+=d6); a");
  await expect(nard.id("note")).toContainText("past the limit");
  await nard.id("roll").click();
  await expect(nard.id("problem")).toContainText("too long");
  await nard.type("2d6");
  await nard.roll([3, 4]);
  await expect(nard.id("roll-total")).toHaveText("7");
});
