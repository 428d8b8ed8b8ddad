import { expect, expectNoViolations, holdBack, Nard, test, WIDE } from "./fixtures.js";

const OPENING = ["30.25%", "55%", "79.75%"];
const PROGRAM = "**/app-*.wasm";

/** Opens the page without its program, which comes once the function that this gives is called. */
async function openEarly({ page, address }, fragment = "") {
  const release = await holdBack(page, PROGRAM);
  await page.goto(address + fragment, { waitUntil: "commit" });
  await page.waitForSelector("#starting", { state: "attached" });
  return async () => {
    release();
    await page.waitForSelector("#tray", { state: "attached" });
  };
}

/** What each of the screen's parts says, and where it is. */
function layout(page) {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "h1, nav, .field, .understood, .chip, .target, .card, .plot, .unrolled, .go",
      ),
    ]
      .filter((part) => part.checkVisibility())
      .map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [
          part.matches(".plot, .field") ? "" : part.textContent,
          ...[x, y, width, height].map(Math.round),
        ];
      }),
  );
}

for (const [locale, language] of [
  ["en-GB", "en"],
  ["ar-EG", "ar"],
  ["fr-FR", "en"],
]) {
  for (const viewport of [{ width: 390, height: 660 }, { width: 320, height: 568 }, WIDE]) {
    test.describe(`in ${locale} at ${viewport.width} px`, () => {
      test.use({ locale, viewport, hasTouch: viewport !== WIDE });

      test("the first screen has its odds without the program, and nothing jumps when that comes", async ({
        nard,
        page,
      }) => {
        const arrive = await openEarly(nard);
        await expect(nard.chances).toHaveText(OPENING);
        await expect(nard.id("expression")).toHaveValue("d20+5");
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        const [before, title] = [await layout(page), await page.title()];
        expect(before.length).toBeGreaterThan(12);
        await page.evaluate(() => {
          window.figures = new Set();
          const look = () => {
            window.figures.add(document.querySelector("[data-testid=chance-normal]").textContent);
            requestAnimationFrame(look);
          };
          look();
        });
        await arrive();
        expect([await layout(page), await page.title()]).toEqual([before, title]);
        expect(await page.evaluate(() => [...window.figures])).toEqual(["55%"]);
      });
    });
  }
}

test("a link's language comes before the browser's, and the screen meets WCAG", async ({
  nard,
  page,
}) => {
  await openEarly(nard, "#lang=ar");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(nard.chances).toHaveText(OPENING);
  await expectNoViolations(page);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("early typing hides the old odds, and keeps its text, caret and keyboard", async ({
    nard,
    page,
  }) => {
    const arrive = await openEarly(nard);
    await page.locator("#clear").tap();
    await page.keyboard.type("2d6 vs 8");
    for (const _ of " vs 8") await page.keyboard.press("ArrowLeft");
    await expect(nard.id("chance-normal")).toBeHidden();
    const place = await page.locator("#clear").boundingBox();
    await arrive();
    expect(await page.locator("#clear").boundingBox()).toEqual(place);
    await page.keyboard.type("+1");
    await expect(nard.id("expression")).toHaveValue("2d6+1 vs 8");
    await expect(nard.id("expression")).toHaveAttribute("inputmode", "text");
    await expect(nard.id("chance-normal")).toHaveText("58.33%");
  });
});

test("early taps are acted on in order", async ({ nard, page }) => {
  const arrive = await openEarly(nard);
  await nard.id("expression").fill("d20");
  await page.locator("#target").fill("١٠");
  await page.locator(".stepper button").last().click();
  await page.locator(".card").last().click();
  await nard.roll([3, 17]);
  await arrive();
  await expect(nard.chances).toHaveText(["25%", "50%", "75%"]);
  await expect(nard.id("roll-total")).toHaveText("17");
});

test("an early Enter rolls, unless the text changes after it", async ({ nard, page, context }) => {
  for (const [more, total] of [
    ["", "7"],
    ["0", ""],
  ]) {
    const tab = new Nard(more ? await context.newPage() : page, nard.address);
    const arrive = await openEarly(tab);
    await tab.id("expression").fill("d1+6");
    await tab.page.keyboard.press("Enter");
    await tab.page.keyboard.type(more);
    await arrive();
    await expect(tab.id("expression")).toHaveValue(`d1+6${more}`);
    await expect(tab.id("roll-total")).toHaveText(total);
  }
});

test("an early Enter that does not roll starts a line", async ({ nard, page }) => {
  const arrive = await openEarly(nard);
  await nard.id("expression").fill("");
  await page.keyboard.type("X: 3d6\nY: X+1\noutput Y");
  await arrive();
  await page.keyboard.type("+1");
  await expect(nard.id("expression")).toHaveValue("X: 3d6\nY: X+1\noutput Y+1");
});

test("an early step starts from the target that the odds choose", async ({ nard, page }) => {
  const arrive = await openEarly(nard);
  await page.locator("#clear").click();
  await page.keyboard.type("3d6");
  await page.locator(".stepper button").last().click();
  await arrive();
  await expect(page.locator("#target")).toHaveValue("12");
  await expect(nard.id("chance-normal")).toHaveText("37.5%");
});

test("an early example is in the field at once, and a reload keeps what is made of it", async ({
  nard,
  page,
}) => {
  const arrive = await openEarly(nard);
  await nard.button("2d6+3").click();
  await expect(nard.id("chance-normal")).toBeHidden();
  await nard.id("expression").press("End");
  await page.keyboard.type("+1");
  await page.locator("#target").fill("11");
  await page.reload({ waitUntil: "commit" });
  await expect(nard.id("expression")).toHaveValue("2d6+3+1");
  await arrive();
  await expect(nard.id("chance-normal")).toHaveText("58.33%");
  expect(await page.evaluate(() => Object.keys(sessionStorage).join())).not.toContain("draft");
});

test("early taps open a drawer, however many they are", async ({ nard, page }) => {
  const arrive = await openEarly(nard);
  await page.locator("#to-help").dblclick();
  await arrive();
  await expect(page.getByRole("heading", { name: "Help" })).toBeVisible();
});

for (const fragment of ["#e=3d6", "#t=3", "#game=attack", "#mode=advantage&lang=ar"]) {
  test(`${fragment} shows no other roll's odds meanwhile, followed early or late`, async ({
    nard,
    page,
  }) => {
    await openEarly(nard);
    await page.evaluate((fragment) => location.assign(fragment), fragment);
    await expect(nard.chances).toHaveCount(0);
    await page.reload({ waitUntil: "commit" });
    await expect(page.locator("#loading")).toBeVisible();
    await expect(nard.chances).toHaveCount(0);
  });
}

test("nor does a browser that has stored anything", async ({ nard, context }) => {
  await nard.open({ game: "attack" });
  await expect.poll(() => nard.page.evaluate(() => localStorage.length)).toBe(1);
  const tab = new Nard(await context.newPage(), nard.address);
  await openEarly(tab);
  await expect(tab.page.locator("#loading")).toBeVisible();
  await expect(tab.chances).toHaveCount(0);
});

test.describe("if the program cannot be fetched", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("trying again keeps what was typed", async ({ nard, page }) => {
    const release = await holdBack(page, PROGRAM, (route) => route.abort());
    await page.goto(nard.address, { waitUntil: "commit" });
    await nard.id("expression").fill("3d6+2");
    release();
    await expect(page.getByRole("alert")).toContainText("could not start");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(nard.id("expression")).toHaveValue("3d6+2");
  });
});
