import { expect, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const PHONE = { width: 390, height: 660 };
const ON_ITS_SIDE = { width: 660, height: 390 };

test.use({ viewport: PHONE, reducedMotion: "reduce" });

const options = (nard) => nard.button("Options").click();

for (const [game, count, least] of [
  ["tawla", 2, 130],
  ["ludo", 1, 180],
  ["barjis", 6, 70],
  ["coin", 1, 180],
]) {
  test(`${game} has dice of ${least} px, upright and on its side`, async ({ nard, page }) => {
    await nard.open({ game });
    await nard.id("roll").click();
    await expect(nard.id("die")).toHaveCount(count);
    await expect(nard.id("odds")).toBeHidden();
    for (const screen of [PHONE, ON_ITS_SIDE]) {
      await page.setViewportSize(screen);
      for (const die of await nard.id("die").locator(".die").all()) {
        const { width, height } = await die.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(least);
        await expect(die).toBeInViewport({ ratio: 1 });
      }
      await expect(nard.id("roll")).toBeInViewport({ ratio: 1 });
    }
  });
}

test("a first visit has dice on it, and one tap makes them large", async ({ nard, page }) => {
  await nard.open();
  await expect(page.locator(".unthrown .d20")).toBeInViewport();
  await nard.button("Large dice").click();
  await expect(nard.id("roll")).toBeFocused();
  await nard.load([12]);
  await page.mouse.click(30, 120);
  await expect(nard.id("roll-total")).toHaveText("17");
  await page.goBack();
  await expect(nard.id("chance-normal")).toBeVisible();
  await expect(nard.id("roll-total")).toHaveText("17");
});

test("the large dice lead to backgammon's, which keep their last throws over a reload", async ({
  nard,
  page,
}) => {
  await nard.open();
  await nard.button("Large dice").click();
  await nard.button("Backgammon dice").click();
  for (const faces of [
    [1, 2],
    [4, 4],
    [5, 6],
  ])
    await nard.roll(faces);
  await page.reload();
  await expect(page.locator("#tray")).toContainText("Shesh besh");
  await expect(page.locator(".earlier li")).toHaveText(["44", "12"]);
  await page.keyboard.press("Escape");
  await expect(nard.id("expression")).toBeVisible();
});

test("a tap beside large dice that are being picked makes no choice", async ({ nard, page }) => {
  await nard.open({ e: "3d6 reroll any" });
  await nard.button("Large dice").click();
  await nard.roll([1, 5, 6]);
  await nard.id("die").first().click();
  await page.mouse.click(20, 70);
  await nard.load([4]);
  await nard.id("reroll").click();
  await expect(nard.id("roll-total")).toHaveText("15");
});

test("a throw is named, and a screen reader hears it", async ({ nard, page }) => {
  await nard.open({ game: "tawla", lang: "ar" });
  await nard.load([6, 5]);
  await page.keyboard.press("Space");
  await expect(page.locator("#announcements")).toContainText("شيش بيش");
  await expect(nard.id("die").first()).toHaveAccessibleName(/^.d6.، .6.$/);
});

test("the result is there within a frame of the tap, and tumbles only if motion is welcome", async ({
  nard,
  page,
}) => {
  await nard.open({ game: "tawla" });
  for (const [reducedMotion, face, turning] of [
    ["reduce", 2, 0],
    ["no-preference", 3, 2],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await nard.load([face, 1]);
    const seen = await page.evaluate(async () => {
      document.querySelector("#tray").click();
      await new Promise(requestAnimationFrame);
      const dice = [...document.querySelectorAll("[data-testid=die]")];
      return [dice.map((die) => die.textContent).join(), document.getAnimations().length];
    });
    expect(seen).toEqual([`${face},1`, turning]);
  }
});

test("Barjis states its rules, and its shells can be made unfair", async ({ nard, page }) => {
  await nard.open({ game: "barjis" });
  await options(nard);
  await expect(page.locator(".stage")).toContainText("those that lie mouth up are counted");
  const dast = page.locator(".bars > div").filter({ hasText: "Dast" });
  await expect(dast).toContainText("9.38%");
  await page.locator("#input-up").fill("40");
  await expect(dast).toContainText("18.66%");
  await nard.roll([5, 1, 1, 1, 1, 1]);
  await expect(page.locator("#tray")).toContainText("Dast");
  await expect(page.locator(".cowrie.open")).toHaveCount(1);
});

/** Runs before the page does. Each voice is its language, and whether it is the device's own. */
function listen(voices) {
  window.heard = [];
  AudioBufferSourceNode.prototype.start = () => window.heard.push("clatter");
  window.SpeechSynthesisUtterance = function Utterance(text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices.map(([lang, localService]) => ({ lang, localService }));
  speechSynthesis.speak = ({ text, voice }) => window.heard.push(`${voice.lang}: ${text}`);
}

test("sound and speech are off until they are asked for", async ({ nard, page }) => {
  await page.addInitScript(listen, [
    ["en-US", false],
    ["en_GB", true],
  ]);
  const heard = () => page.evaluate(() => window.heard.splice(0));
  await nard.open({ game: "ludo" });
  await nard.roll([3]);
  await options(nard);
  expect(await heard()).toEqual([]);
  for (const name of ["Make a sound", "Say the result aloud"]) await page.getByLabel(name).check();
  await page.reload();
  await nard.settled();
  expect(await heard()).toEqual([]);
  await nard.roll([4]);
  expect(await heard()).toEqual(["clatter", "en_GB: Move 4"]);
});

test("a voice from the network is never used", async ({ nard, page }) => {
  await page.addInitScript(listen, [["en-US", false]]);
  await nard.open({ game: "coin" });
  await options(nard);
  await page.getByLabel("Say the result aloud").click();
  await expect(page.getByText("no English voice of its own")).toBeVisible();
  await expect(page.getByLabel("Say the result aloud")).not.toBeChecked();
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test("the screen stays awake while the dice are large", async ({ nard, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  await nard.open();
  expect(await locks()).toBe(0);
  await nard.button("Large dice").click();
  await expect.poll(locks).toBe(1);
  await page.keyboard.press("Escape");
  await expect.poll(locks).toBe(0);
  await expect(nard.button("Large dice")).toBeFocused();
});

test("the large dice work offline", async ({ nard, page, context }) => {
  await nard.open({ game: "barjis" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await nard.roll([2, 2, 2, 2, 2, 1]);
  await expect(page.locator("#tray")).toContainText("Banj");
});

test("the tray never cuts through a calculator's headline", async ({ nard, page }) => {
  for (const game of ["attack", "check", "save", "yahtzee", "wh40k", "v5", "genesys", "coc"]) {
    await nard.open({ game });
    await page.evaluate(() => scrollTo(0, 0));
    await nard.id("roll").click();
    const headline = page.locator(".calculated :is(.cards, .tiles, .bars, .boxes)").first();
    const isCut = async () => {
      const [{ y, height }, dock] = await Promise.all(
        [headline, page.locator(".dock")].map((it) => it.boundingBox()),
      );
      return y < dock.y && dock.y < y + height;
    };
    await expect.poll(isCut, game).toBe(false);
  }
});
