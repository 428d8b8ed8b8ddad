import { expect, test } from "./fixtures.js";

test("a table shows each entry's chance and no cards, and answers in words", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "Road\n1-3 2d4 goblins\n4-5 An <b>orc</b>\n6 A troll", mode: "advantage" });
  await expect(nard.id("entries").getByRole("listitem")).toHaveText([
    "1–32d4 goblins50%",
    "4–5An <b>orc</b>33.33%",
    "6A troll16.67%",
  ]);
  await expect(nard.chances).toHaveCount(0);
  await expect(nard.id("roll")).toHaveText("Roll");
  await nard.roll([2, 1, 4]);
  await expect(nard.id("entry")).toHaveText("5 goblins");
  await page.reload();
  await expect(nard.id("entry")).toHaveText("5 goblins");
  await expect(page.locator(".entries [aria-current]")).toContainText("goblins");
});

test("an entry rolls on a saved table, until they form a circle", async ({ nard }) => {
  await nard.open({ e: "d{ruby, opal}" });
  await nard.save("Gem");
  await nard.type("1 Dust\n2 One [gem]");
  await nard.save("Loot");
  await nard.roll([2, 2]);
  await expect(nard.id("entry")).toHaveText("One opal");
  await nard.type("1 Ruby\n2 Roll on the Loot table");
  await nard.save("Gem");
  await nard.roll([1]);
  await expect(nard.id("problem")).toContainText("leads in a circle");
});

test("a table of 1,000 rows turns to the entry that was rolled", async ({ nard, page }) => {
  const rows = Array.from({ length: 1000 }, (_, row) => `${row + 1}. Trinket number ${row + 1}`);
  await nard.open();
  await nard.type(rows.join("\n"));
  await nard.roll([777]);
  await expect(nard.id("entry")).toHaveText("Trinket number 777");
  await expect(page.locator(".entries [aria-current]")).toHaveText("777Trinket number 7770.1%");
  expect((await nard.exported())[0].bands).toHaveLength(1000);
});
