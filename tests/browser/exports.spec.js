import { expect, test } from "./fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("text, copied or saved, holds the inputs, the figures and every total", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "20d6 # big", t: 70 });
  const saved = String(await nard.download(nard.button("Save as Text")));
  expect(saved).toContain("Dice expression: 20d6 # big\nMode: Normal\nTarget number: 70\n");
  expect(saved).toContain("Mean: 70\n");
  expect(saved.match(/^\d+\t/gm)).toHaveLength(101);
  await nard.button("Copy").click();
  await expect(page.getByRole("status")).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(saved);
});

test("CSV sets several rolls side by side", async ({ nard }) => {
  await nard.open({ e: "d2, d4" });
  const lines = String(await nard.download(nard.button("Save as CSV"))).split("\r\n");
  expect(lines[0]).toBe('\ufeff"expression","d2","d4"');
  expect(lines).toContain('"mean",1.5,2.5');
  expect(lines).toContain("3,0,0,0,1,1,0.25,0.5,0.75");
});

test("a label or comment stays text in the page", async ({ nard, page }) => {
  await nard.open({ e: "d6[<b id=x>1</b>] bands [<i id=x>] 7 # <img id=x src=y>" });
  await nard.id("roll").click();
  await expect(nard.id("reading")).toContainText("<img id=x src=y>");
  await expect(page.locator(".latest")).toContainText("<b id=x>1</b>");
  await expect(page.locator("#x")).toHaveCount(0);
});
