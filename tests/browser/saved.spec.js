import { readFileSync } from "node:fs";
import { expect, Nard, test, WIDE } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const VERSION_1 = readFileSync(new URL("../fixtures/saved-1.json", import.meta.url), "utf8");

const chips = (page) => page.locator(".chip.saved");
const stored = (page) => page.evaluate(() => localStorage.getItem("nard"));

async function pick(nard, buffer) {
  await nard.show("saved");
  await nard.page
    .locator("input[type=file]")
    .setInputFiles({ name: "rolls.json", mimeType: "application/json", buffer });
}

test("a roll is saved with its target and mode, and one tap rolls it", async ({ nard, page }) => {
  await nard.open({ e: "d20+7", t: 18, mode: "advantage" });
  await nard.save("Sword <b>");
  await page.goto(nard.address);
  await nard.load([3, 12]);
  await nard.button("Sword <b>").click();
  await expect(nard.id("roll-total")).toHaveText("19");
  await expect(page.locator(".latest")).toContainText("Passes 18 by 1");
});

test("saved rolls are renamed, reordered, and deleted with undo", async ({ nard, page }) => {
  await nard.open();
  for (const name of ["a", "b", "c"]) await nard.save(name);
  await nard.arrange();
  await page.getByLabel("Name of a").fill("b");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("has that name");
  await expect(page.getByLabel("Name of a")).toHaveValue("a");
  await page.getByLabel("Name of a").fill("Axe");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Name of Axe")).toBeFocused();
  await nard.button("Move c up").click();
  await expect(chips(page)).toHaveText(["Axe", "c", "b"]);
  await nard.button("Delete c").click();
  await expect(chips(page)).toHaveText(["Axe", "b"]);
  await nard.button("Undo").press("Enter");
  await page.reload();
  await expect(chips(page)).toHaveText(["Axe", "c", "b"]);
});

test("version 1 opens whole, exports as version 3, and one button erases it", async ({
  nard,
  page,
}) => {
  await nard.open();
  await page.evaluate((text) => localStorage.setItem("nard", text), VERSION_1);
  await page.goto(nard.address);
  await expect(chips(page)).toHaveText(["Longsword", "كرة النار"]);
  await nard.show("saved");
  const { rolls, settings } = JSON.parse(VERSION_1);
  expect(JSON.parse(await nard.download(nard.button("صدِّر إلى ملف")))).toEqual({
    nard: 3,
    rolls,
    settings: { ...settings, game: null, recent: [] },
  });
  await nard.show("menu");
  await page.locator("#settings button").evaluate((button) => [button.click(), button.click()]);
  await expect(chips(page)).toHaveCount(2);
  await page.waitForTimeout(600);
  await page.locator("#settings button").click();
  await expect(chips(page)).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("two tabs see and keep each other's rolls", async ({ nard, page, context }) => {
  const other = new Nard(await context.newPage(), nard.address);
  await nard.open();
  await other.open();
  await nard.save("first");
  await other.save("second");
  await nard.save("third");
  for (const tab of [page, other.page])
    await expect(chips(tab)).toHaveText(["first", "second", "third"]);
});

const windows = VERSION_1.replaceAll("\n", "\r\n");
const encodings = {
  "UTF-8 with a byte order mark": Buffer.from(`\ufeff${windows}`),
  "UTF-16": Buffer.from(`\ufeff${windows}`, "utf16le"),
};
for (const [encoding, buffer] of Object.entries(encodings)) {
  test(`an import merges a file saved again as ${encoding}`, async ({ nard, page }) => {
    await nard.open();
    await nard.save("Longsword");
    await pick(nard, buffer);
    await expect(page.getByRole("status")).toContainText("Added 2 rolls.");
    await expect(chips(page)).toHaveText(["Longsword", "Longsword (2)", "كرة النار"]);
  });
}

test("a bad file is refused with its cause, and nothing changes", async ({ nard, page }) => {
  await nard.open();
  await nard.save("mine");
  const before = await stored(page);
  const refusals = [
    [Buffer.from(VERSION_1.padEnd(1_000_001)), "over 1 MB"],
    [Buffer.from(VERSION_1.replace("8d6", "8d")), "Roll 2 in the file"],
    [Buffer.from("\ufeff"), "is empty"],
    [Buffer.from(VERSION_1.slice(0, 60)), "at line 5"],
    [Buffer.from(VERSION_1.replace("Longsword", "épée"), "latin1"), "not in Unicode"],
  ];
  for (const [buffer, cause] of refusals) {
    await pick(nard, buffer);
    await expect(page.getByRole("status")).toContainText(cause);
  }
  expect(await stored(page)).toBe(before);
});

const obstacles = {
  "storage is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "blocks storage": () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
};
for (const [message, obstruct] of Object.entries(obstacles)) {
  test(`when the browser's ${message}, the page says so and still works`, async ({
    nard,
    page,
  }) => {
    await page.addInitScript(obstruct);
    await nard.open({ e: "7" });
    await nard.save("seven");
    await expect(page.getByRole("status")).toContainText(message);
    await nard.button("seven").click();
    await expect(nard.id("roll-total")).toHaveText("7");
  });
}

for (const [text, message] of [
  ['{"nard": 6}', "newer version"],
  ["{oops", "cannot be read"],
]) {
  test(`stored data is kept when it is ${text}`, async ({ nard, page }) => {
    await nard.open();
    await page.evaluate((text) => localStorage.setItem("nard", text), text);
    await page.reload();
    await nard.show("saved");
    await expect(page.locator("#saved")).toContainText(message);
    await nard.closeDrawer();
    await nard.save("new");
    await nard.switchLanguage();
    expect(await stored(page)).toBe(text);
  });
}

test("saving under a taken name replaces that roll, with undo", async ({ nard, page }) => {
  await nard.open({ e: "7" });
  await nard.save("Sword");
  await nard.type("9");
  await nard.button("Save this roll").click();
  await page.getByLabel("Name of the roll").fill("Sword");
  await nard.button("Replace").click();
  await nard.type("1");
  await nard.button("Sword").click();
  await expect(nard.id("roll-total")).toHaveText("9");
  await expect(page.getByRole("status")).toContainText("Replaced “Sword”.");
  await nard.button("Undo").click();
  await nard.button("Sword").click();
  await expect(nard.id("roll-total")).toHaveText("7");
});

test("a save is confirmed, and its chip shown, however full the row is", async ({ nard, page }) => {
  await nard.open();
  for (const name of ["Longsword", "Shortbow", "Greataxe", "Fireball", "Stealth"]) {
    await nard.save(name);
    await expect(page.getByRole("status")).toContainText(`Saved “${name}”.`);
    await expect(nard.button(name)).toBeInViewport({ ratio: 0.99 });
  }
});

test("a saved roll lends its name until its inputs change", async ({ nard, page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await nard.open({ game: "attack", bonus: 5 });
  await nard.save("Longbow");
  await page.getByRole("button", { name: "Raise Armor Class" }).click();
  await nard.roll([11, 3]);
  await expect(page.locator(".chip.saved")).toHaveAttribute("aria-current", "true");
  await expect(page.locator(".serial")).toContainText("Longbow");
  await nard.show("menu");
  await nard.button("The last roll").click();
  await nard.closeDrawer();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toBe("🎲 Longbow\n[11] +5 [3] +4\n= Hit (16), 7 damage · vs Armor Class 16");
  await page.getByRole("button", { name: "Raise Attack bonus" }).click();
  await nard.roll([2]);
  await expect(page.locator(".chip.saved")).toHaveAttribute("aria-current", "false");
  await expect(page.locator(".serial")).toHaveText("#2");
});

test("a roll that the odds refuse cannot be saved", async ({ nard, page }) => {
  await nard.open({ e: "d6" });
  await nard.button("Save this roll").click();
  await nard.type("d6/(d2-1)");
  await page.getByLabel("Name of the roll").fill("Zero");
  await page.keyboard.press("Enter");
  await expect(nard.button("Save")).toBeDisabled();
  await nard.button("Cancel").click();
  await expect(nard.button("Save this roll")).toBeDisabled();
  await expect(chips(page)).toHaveCount(0);
});

for (const isGranted of [true, false]) {
  test(`the first save asks for lasting storage, and the answer is ${isGranted}`, async ({
    nard,
    page,
  }) => {
    await page.addInitScript((isGranted) => {
      window.asked = 0;
      navigator.storage.persisted = async () => isGranted;
      navigator.storage.persist = async () => ++window.asked && isGranted;
    }, isGranted);
    const warning = page.getByText("Export them to keep a copy");
    await page.setViewportSize(WIDE);
    await nard.open();
    await nard.show("saved");
    await expect(warning).toBeHidden();
    for (const name of ["a", "b"]) await nard.save(name);
    expect(await page.evaluate(() => window.asked)).toBe(1);
    await expect(warning).toBeVisible({ visible: !isGranted });
    await page.reload();
    await expect(page.locator("#saved")).toBeVisible();
    await expect(warning).toBeVisible({ visible: !isGranted });
    expect(await page.evaluate(() => window.asked)).toBe(0);
  });
}
