// Statistics, Together, saving charts, and Find dice.

import { expect, test } from "./fixtures.js";

const PNG = "89504e470d0a1a0a";

test("the statistics have the median, the commonest totals and two percentiles, as do the exports", async ({
  nard,
  page,
}) => {
  for (const e of ["3d6", "output 3d6", "nd6 for n in 3..4"]) {
    await nard.open({ e });
    await expect(page.locator(".statistics")).toContainText(
      /Median10Commonest10–11.*10th percentile790th percentile14/,
    );
    expect((await nard.exported())[0]).toMatchObject({
      median: "10",
      commonest: [10, 11],
      percentile_10: "7",
      percentile_90: "14",
    });
    const csv = String(await nard.download(nard.button("Save as CSV")));
    expect(csv).toMatch(
      e.includes("for")
        ? /"median","percentile_10".*\r\n3,.*"normal",10,7,14,"'10–11"/
        : /"median",10\r\n/,
    );
  }
});

test("two results of the same dice have a grid with margins, as CSV too", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "d4, d6" });
  await expect(page.locator(".together")).toBeHidden();
  await nard.open({ e: "p=2d2; Sum: p, Best: p kh1, Pair: (p match)=2" });
  await page.locator(".together summary").click();
  const rows = nard.id("together").locator("tr");
  await expect(rows).toHaveText(["12Any", "22525", "35050", "42525", "Any2575100"]);
  const csv = String(await nard.download(nard.button("Save the grid as CSV")));
  expect(csv).toContain(
    '1,2,"any"\r\n2,0.25,0,0.25\r\n3,0,0.5,0.5\r\n4,0,0.25,0.25\r\n"any",0.25,0.75,1\r\n',
  );
  await page.locator(".together .chip").nth(1).click();
  await expect(rows.first()).toHaveText("FailPassAny");
  await nard.open({ e: "p=nd2; p, p kh1 for n in 1..3", cell: 3 });
  await expect(rows.last()).toHaveText("Any12.587.5100");
});

for (const [what, link, words] of [
  ["a roll", { e: "2d6" }, "Total"],
  ["a table", { e: "d20+b vs t for b in {0,5} for t in 10..20" }, "b=5"],
  ["a program's outputs", { e: 'loop N over {1..8} { output Nd6 named "level [N]" }' }, "level 8"],
  ["damage by Armor Class", { game: "attack" }, "Armor Class"],
]) {
  test(`the chart of ${what} is saved as PNG and as SVG, under any title`, async ({
    nard,
    page,
  }) => {
    await nard.open(link);
    await nard.id("save-chart").first().click();
    await page.getByRole("textbox", { name: "Title" }).fill("<b>Mine</b> & yours");
    const svg = String(await nard.download(nard.button("Save as SVG")));
    const text = await page.evaluate(
      (svg) =>
        new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg").textContent,
      svg,
    );
    expect(text).toContain("<b>Mine</b> & yours");
    expect(text).toContain(words);
    expect((await nard.download(nard.button("Save as PNG"))).toString("hex", 0, 8)).toBe(PNG);
  });
}

test("a saved chart marks a target only if somebody set one", async ({ nard }) => {
  await nard.open({ e: "2d6" });
  await nard.id("save-chart").click();
  expect(String(await nard.download(nard.button("Save as SVG")))).not.toContain("58.33%");
  await nard.open({ e: "2d6", t: 7 });
  expect(String(await nard.download(nard.button("Save as SVG")))).toContain("58.33%");
});

test("Find dice lists ten rolls, follows its fields, and opens one on a tap", async ({
  nard,
  page,
}) => {
  await nard.open({ game: "find" });
  await page.locator(".invitation button").last().click();
  await expect(nard.id("found")).toHaveCount(10);
  await expect(nard.id("found").first()).toHaveText("d20+2");
  await nard.open({ game: "find", mean: "12,24", min: 3, max: 18 });
  await expect(nard.id("found").first()).toHaveText("4d6dl1");
  await nard.button("Options").click();
  await nard.button("d6").click();
  await nard.settled();
  await expect(nard.id("found").first()).not.toContainText("d6");
  const text = await nard.id("found").first().textContent();
  await nard.id("found").first().click();
  await expect(nard.id("expression")).toHaveValue(text);
  await page.goBack();
  await expect(nard.id("found").first()).toHaveText(text);
});

test("Find dice says what it cannot use", async ({ nard }) => {
  for (const inputs of [{ min: 9, max: 3 }, { chance: 65 }, { mean: "x" }, { like: "6/(d2-1)" }]) {
    await nard.open({ game: "find", ...inputs });
    await expect(nard.id("problem"), JSON.stringify(inputs)).toBeVisible();
    await expect(nard.id("found")).toHaveCount(0);
  }
});
