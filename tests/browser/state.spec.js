// What the player has set stays with its own roll, and nothing of it is lost.

import { expect, Nard, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const card = (page, mode) => page.locator(`.card:has([data-testid=chance-${mode}])`);
const chips = (page) => page.locator(".chip.saved");

test("a saved attack has its own Armor Class after a restart", async ({ nard, page }) => {
  await nard.open({ game: "attack", ac: 16 });
  await nard.save("Sword");
  await page.goto("about:blank");
  await page.goto(nard.address);
  await chips(page).click();
  await expect(page.locator(".dock .against")).toHaveText("vs Armor Class 16");
});

test("Clear takes the mode and the target with the text, and Undo brings all back", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "d20+5", t: 18, mode: "advantage" });
  await nard.button("Clear the field").click();
  await expect(page).toHaveURL(/#e=$/);
  await page.keyboard.press("Control+z");
  await expect(page).toHaveURL(/#e=d20%2B5&t=18&mode=advantage$/);
});

test("a mode that was just tapped goes to one saved roll, and not to the next", async ({
  nard,
  page,
}) => {
  for (const e of ["d20+7", "2d6+4"]) {
    await nard.open({ e });
    await nard.save(e);
  }
  await card(page, "advantage").click();
  await chips(page).first().click();
  await expect(nard.id("die")).toHaveCount(2);
  await expect(card(page, "advantage")).toHaveAttribute("aria-pressed", "true");
  await chips(page).last().click();
  await expect(card(page, "normal")).toHaveAttribute("aria-pressed", "true");
});

for (const [e, name, target] of [
  ["nd6 for n in 1..4", "n=3", 11],
  ["loop N over {1..4} { output Nd6 }", "output 3", 11],
]) {
  test(`the choice of ${name} is named, exported, linked and saved`, async ({ nard, page }) => {
    await nard.open({ e });
    const chosen = nard.id("grid").locator("button").nth(2);
    await chosen.click();
    await expect(page.locator(".details summary .focus").last()).toHaveText(name);
    expect((await nard.exported())[2].target.value).toBe(target);
    await expect(page).toHaveURL(/[#&](cell|result)=3/);
    await page.reload();
    await expect(chosen).toHaveAttribute("aria-pressed", "true");
    await nard.save("Third");
    await nard.type("d4");
    await chips(page).click();
    await expect(chosen).toHaveAttribute("aria-pressed", "true");
  });
}

test("after a roll, a die on the keypad is added and not counted by the bonus", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "" });
  const press = async (...keys) => {
    await page.locator(".keys").click();
    for (const key of keys) await page.locator(".keypad").getByText(key, { exact: true }).click();
  };
  await press("2", "d6", "+", "3");
  await nard.id("roll").click();
  await press("d8");
  await expect(nard.id("expression")).toHaveValue("2d6+3+d8");
});

test("Back or a reload in the middle of a rename keeps the new name", async ({ nard, page }) => {
  await nard.open();
  await nard.save("a");
  await nard.arrange();
  await page.getByLabel("Name of a").pressSequentially("x");
  await page.goBack();
  await expect(chips(page)).toHaveText([/^(xa|ax)$/]);
  await nard.arrange();
  await page.locator(".shelf input").fill("Bow");
  await page.reload();
  await expect(chips(page)).toHaveText(["Bow"]);
});

test("text that is typed just before a reload is there after it", async ({ nard, page }) => {
  await nard.open({ e: "d6" });
  await Promise.all([
    page.waitForEvent("load"),
    nard.id("expression").evaluate((field) => {
      field.value = "3d8+2 # سيف";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      location.reload();
    }),
  ]);
  await expect(nard.id("expression")).toHaveValue(/^3d8\+2 # .?سيف/);
  expect(await page.evaluate(() => sessionStorage.getItem("nard-unwritten"))).toBe(null);
});

test("two tabs that save in the same instant keep every roll", async ({ nard, context, page }) => {
  const tabs = [nard, new Nard(await context.newPage(), nard.address)];
  for (const tab of tabs) await tab.open({ e: "d6" });
  for (let round = 1; round <= 8; round++) {
    for (const [index, tab] of tabs.entries()) {
      await tab.page.locator("#save").click();
      await tab.page.locator(".naming input").fill(`${round}-${index}`);
    }
    const submitAt = (form, time) => {
      while (Date.now() < time);
      form.requestSubmit();
    };
    const time = Date.now() + 300;
    await Promise.all(tabs.map((tab) => tab.page.locator(".naming").evaluate(submitAt, time)));
    for (const each of [page, tabs[1].page]) await expect(chips(each)).toHaveCount(2 * round);
  }
});
