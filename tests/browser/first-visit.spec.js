import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../scripts/site.js";
import { expect, holdBack, test } from "./fixtures.js";

const MOST_BYTES = 605_000;
const MOST_OFFLINE_BYTES = 1_700_000;
const LATER = /\/(part|anydice|rest)-(?!basics)[^/]*$/;
const PLAIN_GAMES = `attack check save death abilities backgammon risk cards wh40k pf2e pbta blades
  fate savage coc cofd v5 shadowrun daggerheart ironsworn genesys yearzero`.split(/\s+/);

const size = (name) => gzipSync(readFileSync(join(DIST, name || "index.html"))).length;

test.use({ awaitsRest: false, expectedErrors: /Failed to (load|fetch)/ });

for (const lang of ["en", "ar"]) {
  test(`typed text has odds after at most 605 kB, in ${lang}`, async ({ nard, context }) => {
    const names = new Set();
    context.on("response", (response) => names.add(response.url().slice(nard.address.length)));
    await holdBack(context, LATER);
    await nard.open({ lang });
    await expect(nard.chances).toHaveText(["30.25%", "55%", "79.75%"]);
    await nard.type("2d6+1 vs 8");
    await expect(nard.id("chance-normal")).toHaveText("58.33%");
    const bytes = [...names].reduce((sum, name) => sum + size(name), 0);
    expect([...names].filter((name) => /^(?!part-basics).*\.wasm$/.test(name))).toHaveLength(1);
    // The worker's requests are counted too.
    expect([...names].join()).toMatch(/app-\w+\.xz\.wasm.*part-basics/);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES);
  });
}

test("the whole offline copy is at most 1,700 kB", () => {
  const bytes = readdirSync(DIST).reduce((sum, name) => sum + size(name), 0);
  expect(bytes).toBeLessThanOrEqual(MOST_OFFLINE_BYTES);
});

test("the first program names no label or sentence that only comes with the rest", () => {
  const program = readdirSync(DIST).find((name) => /^app-.*\.wasm$/.test(name));
  const bytes = execFileSync("xz", ["-dc", join(DIST, program)], { maxBuffer: 1e8 });
  expect(bytes.includes("label-roll-advantage")).toBe(true);
  const later = readFileSync(new URL("../../assets/locales/en-rest.ftl", import.meta.url), "utf8");
  const first = readFileSync(new URL("../../assets/locales/en.ftl", import.meta.url), "utf8");
  // One that starts a longer name of the first screen cannot be told from it.
  const ids = later.match(/^(label|say)-[\w-]+/gm).filter((id) => !first.includes(id));
  expect(ids.length).toBeGreaterThan(200);
  expect(ids.filter((id) => bytes.includes(id))).toEqual([]);
});

test("a link that keeps or drops plain dice needs no later part", async ({ nard, context }) => {
  await holdBack(context, LATER);
  await nard.open({ e: "4d6dl1", t: 18 });
  await expect(nard.id("chance-normal")).toHaveText("1.62%");
});

test("typing works before the rest has come, and a tap on Roll is kept for it", async ({
  nard,
  context,
}) => {
  const release = await holdBack(context, LATER);
  await nard.open();
  await nard.type("2d6+1 vs 8");
  await expect(nard.id("chance-normal")).toHaveText("58.33%");
  await nard.roll([2, 6]);
  await nard.id("expression").focus();
  const announcements = nard.page.locator("#announcements");
  await expect(announcements).toBeEmpty();
  release();
  await expect(announcements).toContainText("9");
  await expect(nard.id("die")).toHaveText([/2/, /6/]);
  await expect(nard.id("expression")).toBeFocused();
});

test("a link to exploding dice needs only the methods of the odds", async ({ nard, context }) => {
  await holdBack(context, /\/(part|anydice|rest)-(?!basics|[\w-]*methods)[^/]*$/);
  await nard.open({ e: "d6!", t: 7 });
  await expect(nard.id("chance-normal")).toHaveText("16.67%");
});

test.describe("while only the part that rolls has come", () => {
  const OTHERS = /\/(part|anydice|rest)-(?!basics|[\w-]*rolling)[^/]*$/;

  test("dice are rolled, and are still there to be handled and stored", async ({
    nard,
    context,
    page,
  }) => {
    const release = await holdBack(context, OTHERS);
    await nard.open({ e: "2d6" });
    await nard.roll([2, 6]);
    await expect(nard.id("roll-total")).toHaveText("8");
    await expect(page.locator("#announcements")).toContainText("8");
    await nard.roll([3, 4]);
    await nard.id("die").first().click();
    release();
    await nard.load([5]);
    await page.getByRole("button", { name: /^Reroll/ }).click();
    await expect(nard.id("roll-total")).toHaveText("9");
    await page.reload();
    await expect(nard.id("roll-total")).toHaveText("9");
    await expect(page.locator(".serial")).toHaveText("#3");
  });

  test("a reload loses no roll", async ({ nard, context, page }) => {
    const release = await holdBack(context, OTHERS);
    await nard.open({ e: "2d6" });
    await nard.roll([2, 6]);
    await expect(nard.id("roll-total")).toHaveText("8");
    await page.reload({ waitUntil: "commit" });
    release();
    await expect(nard.id("roll-total")).toHaveText("8");
    await expect(page.locator(".serial")).toHaveText("#1");
  });

  test("a text that needs the rest waits for it", async ({ nard, context }) => {
    const release = await holdBack(context, OTHERS);
    await nard.open({ e: "d6" });
    await nard.roll([2]);
    await expect(nard.id("roll-total")).toHaveText("2");
    await nard.id("expression").fill("/r d20+4");
    await nard.roll([10]);
    release();
    await expect(nard.id("roll-total")).toHaveText("14");
  });
});

test("a tap that waits for the rest says so, and does not roll a later text", async ({
  nard,
  context,
  page,
}) => {
  const release = await holdBack(context, LATER);
  await nard.open({ e: "d4" });
  await nard.id("roll").click();
  await expect(page.locator(".notice")).toContainText("Loading");
  await nard.type("1000+d2");
  release();
  await expect(page.locator(".notice")).toHaveCount(0);
  await expect(nard.id("roll-total")).toBeEmpty();
});

for (const [link, shown, expected] of [
  [{ e: "3d6 match", t: 3 }, "chance-normal", "2.78%"],
  [{ e: "2d6+3 until 30", t: 3 }, "chance-normal", /%/],
  [{ e: "7 (2d6)" }, "reading", /only the average/],
  [{ e: "/r d20+4>15 Stealth", mode: "advantage" }, "reading", /Stealth.*with advantage.*Roll20/],
  [{ e: "!r d20 adv" }, "reading", /with advantage/],
  [{ e: "+4 to hit, reach 5 ft. Hit: 1 cold damage." }, "reading", /cold damage/],
  [{ e: "nd6 for n in 1..2" }, "grid", /3\.5.*7/],
  [{ e: "output 2d6" }, "chance-normal", "58.33%"],
  [{ game: "check" }, "chance-advantage", /%/],
]) {
  test(`${new URLSearchParams(link)} is busy until the code for it has come`, async ({
    nard,
    context,
    page,
  }) => {
    const release = await holdBack(context, LATER);
    await nard.open();
    await page.goto(`${nard.address}#${new URLSearchParams(link)}`);
    await expect(nard.id("odds")).toHaveAttribute("aria-busy", "true");
    await expect(nard.id("note")).toHaveCount(0);
    release();
    await nard.settled();
    await expect(nard.id(shown)).toHaveText(expected);
    await expect(nard.id("problem")).toHaveCount(0);
  });
}

test("old odds are dimmed while new ones are long in coming", async ({ nard, context, page }) => {
  const release = await holdBack(context, LATER);
  await nard.open();
  await nard.id("expression").fill("3d6 match");
  await expect(page.locator(".cards")).toHaveCSS("opacity", "0.55");
  await expect(page.getByText("on their way")).toBeVisible();
  release();
  await expect(page.locator(".cards")).toHaveCSS("opacity", "1");
  await expect(page.getByText("on their way")).toBeHidden();
});

test("if the rest cannot be fetched the page says so, and can try again", async ({
  nard,
  context,
  page,
}) => {
  await context.route(LATER, (route) => route.abort());
  await nard.open({ e: "d20" });
  await expect(page.getByRole("status")).toContainText("did not load");
  await context.unrouteAll();
  await nard.button("Try again").click();
  await nard.roll([12]);
  await expect(nard.id("roll-total")).toHaveText("12");
});

test("odds that failed for want of the rest follow it, once the connection is back", async ({
  nard,
  context,
  page,
}) => {
  await context.route(LATER, (route) => route.abort());
  await nard.open({ e: "3d6 match", t: 3 });
  await expect(nard.id("problem")).toContainText("did not load");
  await context.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(nard.id("chance-normal")).toHaveText("2.78%");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("if the worker's first code cannot be fetched the page says so, and can try again", async ({
  nard,
  context,
}) => {
  await context.route(/\/part-/, (route) => route.abort());
  await nard.open({ e: "2d6", t: 7 });
  await expect(nard.id("problem")).toContainText("did not load");
  await context.unrouteAll();
  await nard.id("odds").getByRole("button", { name: "Try again" }).click();
  await expect(nard.id("chance-normal")).toHaveText("58.33%");
});

test("a link to a game says so if its code cannot be fetched, and can try again", async ({
  nard,
  context,
  page,
}) => {
  await context.route(LATER, (route) => route.abort());
  await page.goto(`${nard.address}#game=check`);
  await expect(nard.id("odds").getByRole("alert")).toContainText("did not load");
  await expect(nard.chances).toHaveCount(0);
  await context.unrouteAll();
  await nard.button("Try again").click();
  await expect(nard.id("chance-normal")).toHaveText(/\d%/);
});

test("a later visit, which needs the rest at once, says so if that cannot be fetched", async ({
  nard,
  context,
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem("nard", '{"nard":3,"rolls":[]}'));
  await context.route(LATER, (route) => route.abort());
  await page.goto(`${nard.address}#game=fate`);
  await expect(page.getByRole("alert")).toContainText("could not start");
});

test.describe("while only the calculators and the methods of the odds have come", () => {
  const OTHERS = /\/(part|anydice)-(?!basics|games|methods)[^/]*$/;
  /** Every figure and sentence that the results have so far. */
  const said = async (nard) => (await nard.id("odds").innerText()).split("\n").filter(Boolean);

  for (const lang of ["en", "ar"]) {
    test(`each plain game has its answer, which the rest only adds to, in ${lang}`, async ({
      nard,
      context,
      page,
    }) => {
      const release = await holdBack(context, OTHERS);
      const early = new Map();
      for (const game of PLAIN_GAMES) {
        await nard.open({ game, lang });
        early.set(game, await said(nard));
        expect(early.get(game).join(), game).toMatch(/\d%/);
        expect(await page.locator("main").innerText(), game).not.toMatch(/(label|say|field)-/);
      }
      release();
      await page.waitForSelector("#tray", { state: "attached" });
      for (const [game, lines] of early) {
        await nard.open({ game, lang });
        expect(await said(nard), game).toEqual(expect.arrayContaining(lines));
      }
    });
  }

  test("the form works, and keeps its focus and a tap on Roll", async ({ nard, context, page }) => {
    const release = await holdBack(context, OTHERS);
    await nard.open({ game: "attack", bonus: 5, ac: 16 });
    await expect(nard.id("chance-normal")).toHaveText("50%");
    await page.locator("#input-ac").fill("11");
    await expect(nard.id("chance-normal")).toHaveText("75%");
    await nard.roll([1]);
    release();
    await expect(page.locator("#announcements")).toContainText(/natural 1/i);
    await expect(page.locator("#input-ac")).toBeFocused();
    await expect(nard.id("armor-chart")).toBeVisible();
  });

  test("a field whose reader is still to come is read once it has", async ({
    nard,
    context,
    page,
  }) => {
    const release = await holdBack(context, OTHERS);
    await page.goto(
      `${nard.address}#${new URLSearchParams({ game: "attack", damage: "/r 2d6+3" })}`,
    );
    await expect(page.locator("#input-damage")).toHaveValue("/r 2d6+3");
    await expect(nard.id("odds")).toHaveAttribute("aria-busy", "true");
    release();
    await expect(nard.id("chance-normal")).toHaveText(/\d%/);
    await expect(nard.id("problem")).toHaveCount(0);
    await expect(page.locator("#input-damage")).toHaveValue("/r 2d6+3");
  });

  test("the rest does not take away a word about the link", async ({ nard, context, page }) => {
    const release = await holdBack(context, OTHERS);
    await nard.open({ game: "attack", bonsu: 5 });
    release();
    await page.waitForSelector("#tray", { state: "attached" });
    await expect(page.locator(".notice")).toContainText("bonsu=5");
  });

  test("a drawer that is tapped while the game is awaited opens", async ({
    nard,
    context,
    page,
  }) => {
    const release = await holdBack(context, LATER);
    await page.goto(`${nard.address}#game=fate`);
    await nard.show("help");
    release();
    await expect(page.getByRole("heading", { name: "Help" })).toBeVisible();
    await nard.closeDrawer();
    await expect(page.locator("#calculator")).toContainText("Fate");
  });

  test("a game with a screen of its own waits, in the link's language", async ({
    nard,
    context,
    page,
  }) => {
    const release = await holdBack(context, OTHERS);
    await page.goto(`${nard.address}#game=yahtzee&lang=ar`);
    await expect(page.locator("html")).toHaveAttribute("lang", "ar");
    await expect(page.locator(".waiting")).toBeVisible();
    await expect(nard.id("roll")).toBeHidden();
    release();
    await expect(nard.id("box")).toHaveCount(13);
  });
});
