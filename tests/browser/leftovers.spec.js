// What belongs to one roll does not carry over to the next.

import { expect, test, WIDE } from "./fixtures.js";

test("a test's export and link have no hidden target", async ({ nard, page }) => {
  for (const link of [{}, { e: "d20+5", t: 12 }]) {
    await nard.open(link);
    await nard.type("d20+5 vs 15");
    expect((await nard.exported())[0].target).toMatchObject({ value: 1, at_least: "11/20" });
    await expect(page).toHaveURL(/#e=d20%2B5\+vs\+15$/);
  }
});

test("the selected roll of a line is not the next line's", async ({ nard }) => {
  await nard.open({ e: "3d6, d20" });
  await nard.button("d20").last().click();
  await nard.type("3d6, d12");
  await expect(nard.button("d12")).toHaveAttribute("aria-pressed", "true");
  await nard.type("d4, d8");
  await expect(nard.button("d4")).toHaveAttribute("aria-pressed", "true");
});

test("a saved roll's mode and target leave with it", async ({ nard, page }) => {
  await nard.open({ e: "d20+7", t: 18, mode: "advantage" });
  await nard.save("Sword");
  const openSword = () => nard.button("Sword").click();
  const reloadSword = async () => {
    await openSword();
    await expect(page).toHaveURL(/t=18/);
    await page.reload();
  };
  const adjustSword = async () => {
    await openSword();
    await nard.button("Raise the target").click();
    await page.getByRole("button", { name: /^Advantage/ }).click();
  };
  for (const arrive of [() => {}, openSword, reloadSword, adjustSword]) {
    await arrive();
    await expect(nard.id("roll")).toHaveText("Roll with advantage");
    await nard.button("Clear the field").click();
    await nard.type("d20+1");
    await expect(nard.id("roll")).toHaveText("Roll");
    await expect(page.locator("#target")).toHaveValue("");
  }
});

test("a verdict on the dice goes once it is about an earlier roll", async ({ nard, page }) => {
  const panel = page.locator("#fairness");
  await page.setViewportSize(WIDE);
  await nard.open({ e: "d6, d8" });
  const changes = [
    () => nard.id("roll").click(),
    () => nard.show("history").then(() => nard.button("Clear the list").click()),
    () => nard.closeDrawer().then(() => nard.button("d8").click()),
    () => nard.type("d6, d8+"),
  ];
  for (const change of changes) {
    await nard.id("roll").click();
    await nard.show("menu");
    await page.getByRole("button", { name: /^Check my rolls/ }).click();
    await expect(panel).toContainText("too few");
    await change();
    await nard.show("menu");
    await expect(panel).not.toContainText("too few");
  }
  await expect(panel.locator(".subject")).toHaveText("");
});

test("an example's target leaves with it after Back too, and a linked one stays", async ({
  nard,
  page,
}) => {
  for (const [link, target] of [
    [{}, ""],
    [{ e: "d20+5", t: 15 }, "15"],
  ]) {
    await nard.open(link);
    await nard.button("2d6+3").first().click();
    await page.goBack();
    await expect(nard.id("expression")).toHaveValue("d20+5");
    await nard.type("d8+3");
    await expect(page.locator("#target")).toHaveValue(target);
  }
});

test("a roll's failure does not come back with its text", async ({ nard, page }) => {
  await nard.open({ e: "d2!" });
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("broken");
    };
  });
  await nard.id("roll").click();
  await expect(nard.id("problem")).toBeVisible();
  await nard.type("d2!+1");
  await nard.type("d2!");
  await expect(nard.id("problem")).toBeHidden();
});

test("a verdict on a calculator's dice outlasts a change of language", async ({ nard, page }) => {
  await nard.open({ game: "attack", lang: "en" });
  await nard.show("menu");
  await page.locator("#fairness .actions button").last().click();
  await expect(page.locator("#fairness canvas")).toBeVisible();
  await nard.button("العربية").click();
  await nard.settled();
  await expect(page.locator("#fairness canvas")).toBeVisible();
});
