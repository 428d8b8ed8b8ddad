// Writing a text of several lines.

import { expect, test } from "./fixtures.js";

for (const first of [
  "loop N over {1..3} {",
  'set "explode depth" to 3',
  "X: 3d6",
  "\\ a comment \\",
  "r=d20;",
  "# mine",
]) {
  test(`Enter starts a line after ${first}`, async ({ nard, page }) => {
    await nard.open({ e: "" });
    await nard.id("expression").pressSequentially(`${first}\nout`);
    await expect(nard.id("expression")).toHaveValue(`${first}\nout`);
    await expect(page.locator(".serial")).toBeEmpty();
  });
}

test("Enter rolls a labelled roll, and Ctrl+Enter one that may be a variable", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "" });
  await nard.id("expression").pressSequentially("Sword: d20+5\n");
  await expect(page.locator(".serial")).toHaveText("#1");
  await nard.type("STR: 4d6dl1");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".serial")).toHaveText("#2");
});

test("Tab indents a line and never leads to Clear, which can be undone after more typing", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "" });
  await nard.id("expression").pressSequentially("output 1\n");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" output 2");
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await expect(nard.id("expression")).toHaveValue("output 1\n   output 2");
  await nard.open({ e: "output 1\noutput 3" });
  await nard.button("Clear the field").click();
  await page.keyboard.type("d6");
  await page.locator(".notice").getByRole("button", { name: "Undo" }).click();
  await expect(nard.id("expression")).toHaveValue("output 1\noutput 3");
});

test("a mistake in several lines has its line's number, which leads to it", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "a=d6;\nb=d8\nwhile b<3 do (b+=1);\na+b" });
  await expect(nard.id("problem")).toContainText(/^Line 2 .*Put a ; after each name/);
  await nard.button("Line 2").click();
  await page.keyboard.type(";");
  await expect(nard.id("reading")).toBeVisible();
});

for (const [e, broken] of [
  ["output d4 output d6", "output d4 output d6 output [x"],
  ["nd6 for n in 1..2", "nd6 for n in 1.."],
]) {
  test(`the results of ${e} take no taps once it is broken`, async ({ nard, page }) => {
    await nard.open({ e });
    await nard.type(broken);
    await expect(page.locator(".matrix.stale")).toBeVisible();
    await nard.id("grid").locator("button").last().click();
    await expect(nard.id("grid").locator("button").first()).toHaveAttribute("aria-pressed", "true");
  });
}

test("an output that is cut at its depth says so, and one tap goes deeper", async ({
  nard,
  page,
}) => {
  await nard.open({
    e: "function: f N:n { if N = 0 { result: 0 } result: d6 + [f N-1] }\noutput [f 12]",
  });
  await expect(nard.id("note")).toContainText("cut short in 100% of its rolls");
  await nard.id("fix").click();
  await expect(page.locator(".cards.only")).toContainText("42");
  await expect(nard.id("note")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the letter keyboard has a button for a new line", async ({ nard, page }) => {
    await nard.open({ e: "d6" });
    await expect(nard.button("New line")).toBeHidden();
    await nard.id("expression").tap();
    await page.getByRole("button", { name: /^abc/ }).tap();
    await page.keyboard.press("End");
    await nard.button("New line").tap();
    await page.keyboard.type("d8");
    await expect(nard.id("expression")).toHaveValue("d6\nd8");
  });
});

test("a key in a long text changes only its own line's number", async ({ nard, page }) => {
  await nard.open({ e: `${"X: 1\n".repeat(200)}output X` });
  const numbered = page.locator(".lines li");
  await expect(numbered).toHaveCount(201);
  await nard.id("expression").press("Control+End");
  await page.evaluate(() => {
    window.changes = 0;
    const watched = { subtree: true, attributes: true, childList: true };
    new MutationObserver((records) => {
      window.changes += records.length;
    }).observe(document.querySelector(".lines ol"), watched);
  });
  await page.keyboard.type("+");
  await expect(numbered.last()).toHaveAttribute("data-text", "output X+");
  await expect(numbered).toHaveCount(201);
  expect(await page.evaluate(() => window.changes)).toBeLessThan(5);
});
