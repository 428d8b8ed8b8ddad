import { expect, test } from "./fixtures.js";

const rows = (page, title) =>
  page.getByRole("group", { name: title, exact: true }).locator("tbody tr");
const pixels = (nard) => nard.id("chart").evaluate((canvas) => canvas.toDataURL());

test("a first visit opens on a worked example, and an example sets its target", async ({
  nard,
  page,
}) => {
  await nard.open();
  await expect(nard.id("reading")).toHaveText("Roll one d20 and add 5.");
  await expect(nard.chances).toHaveText(["30.25%", "55%", "79.75%"]);
  await nard.button("d20 advantage").first().click();
  await expect(nard.chances).toHaveText(["25%", "50%", "75%"]);
  await expect(page.getByRole("button", { name: /^Advantage/ })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  const comparison = rows(page, "The three modes, for each target");
  await expect(comparison).toHaveCount(20);
  await expect(comparison.last().locator("th, td")).toHaveText([
    "20",
    "5.00%",
    "9.75%",
    "0.25%",
    "4.75",
  ]);
});

test("the target steps, takes any digits, and may lie outside the range", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "2d6" });
  await nard.button("Raise the target").click();
  await expect(nard.id("chance-normal")).toHaveText("41.67%");
  await expect(page.locator(".chance").first()).toHaveText(/Exactly13\.889%1 in 7\.25\/36/);
  await page.locator("#target").fill("−٥");
  await expect(nard.chances).toHaveText(["100%", "100%", "100%"]);
  await page.locator("#target").fill("7.5");
  await expect(nard.id("problem")).toContainText("whole number");
});

test("a long table opens at the target and turns its pages", async ({ nard, page }) => {
  await nard.open({ e: "100d6", t: 600 });
  await expect(rows(page, "Every total")).toHaveText([/1\.53 × 10⁻⁷⁶ %/]);
  await nard.button("Previous").first().click();
  await expect(rows(page, "Every total")).toHaveCount(25);
  await expect(rows(page, "Every total").first().locator("th")).toHaveText("575");
});

test("exploding rolls, bands and several rolls have results of their own", async ({ nard }) => {
  await nard.open({ e: "d6!" });
  await expect(nard.id("odds")).toContainText("Remainder, totals ≥ 71");
  await nard.type("2d6+1 bands [miss] 7 [mixed] 10 [full]");
  await expect(nard.id("odds")).toContainText(/mixed 7–944\.44%/);
  await nard.type("2d6, d12");
  await expect(nard.id("odds")).toContainText("2d6 beats d1250%");
  await nard.button("d12").click();
  await expect(nard.id("chance-normal")).toHaveText("50%");
});

test("past the budget the page says so, gives what formulas know, and rolls", async ({ nard }) => {
  await nard.open({ e: "10000d1000000" });
  await expect(nard.id("note")).toContainText("past the limit");
  await expect(nard.id("odds")).toContainText("Mean5000005000");
  await nard.id("roll").click();
  await expect(nard.id("roll-total")).toHaveText(/^\d{10}$/);
});

test("a new request replaces a running one, and is measured", async ({ nard, page }) => {
  await nard.open();
  // This worker never answers, as if its request ran for ever.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {
      Worker.prototype.postMessage = post;
    };
  });
  await nard.id("expression").fill("100d100");
  await expect(nard.id("odds")).toHaveAttribute("aria-busy", "true");
  await nard.type("d4");
  await expect(nard.id("chance-normal")).toHaveText("50%");
  await expect.poll(() => page.evaluate(() => performance.getEntriesByName("odds").length)).toBe(2);
});

test.describe("the chart", () => {
  test.use({ deviceScaleFactor: 3 });

  test("is sharp, and gives a value where it is touched", async ({ nard, page }) => {
    await nard.open({ e: "2d6" });
    const { width, height } = await nard.id("chart").boundingBox();
    expect(await nard.id("chart").evaluate((canvas) => canvas.width)).toBe(Math.round(width) * 3);
    await nard.id("chart").click({ position: { x: width - 12, y: height / 2 } });
    await expect(page.locator(".readout")).toHaveText("122.78%");
    await nard.type("100d100");
    await nard.id("chart").click();
    await expect(page.locator(".readout")).toHaveText(/^\d+–\d+/);
  });

  test("is drawn anew for each target, roll, curve and overlay", async ({ nard, page }) => {
    await nard.open({ e: "2d6" });
    const seen = [await pixels(nard)];
    const changes = [
      () => nard.button("Raise the target").click(),
      () => nard.roll([1, 2]),
      () => nard.button("At least").click(),
      () => nard.button("At most").click(),
      () => page.getByLabel("All three modes").check(),
      () => page.emulateMedia({ colorScheme: "dark" }),
      () => nard.type("7"),
    ];
    for (const change of changes) {
      await change();
      await expect.poll(async () => seen.includes(await pixels(nard))).toBe(false);
      seen.push(await pixels(nard));
    }
  });
});

test("work is counted rightly where a machine word has 32 bits", async ({ nard }) => {
  await nard.open({ e: "p=2d65536; p*(p count 1)" });
  await expect(nard.id("note")).toContainText("past the limit");
});

test("while a player types, the long tables show once they are scrolled to", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "d6", t: 7 });
  await nard.type("2d6");
  for (const table of await page.locator(".long").all()) {
    await table.scrollIntoViewIfNeeded();
    await expect(table.locator("[aria-current=true]")).toContainText("58.33", {
      useInnerText: true,
    });
  }
  await expect(page.locator(".long")).toHaveCount(2);
});
