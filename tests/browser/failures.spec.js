import { OLDEST } from "../../scripts/browsers.js";
import { expect, test } from "./fixtures.js";

test.use({
  expectedErrors: /Failed to (load|fetch)|ERR_FAILED|Refused to compile/,
});

test("a browser without WebAssembly is told so in both languages", async ({ nard, page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(nard.address);
  await expect(page.getByRole("alert")).toContainText(/needs WebAssembly[\s\S]*يحتاج/);
});

test("a browser that refuses to compile is told which ones will", async ({ nard, page }) => {
  await page.addInitScript(() => {
    // As Safari 15 does, for want of 'wasm-unsafe-eval'.
    const refuse = () => Promise.reject(new EvalError("Refused to compile"));
    Object.assign(WebAssembly, { instantiate: refuse, instantiateStreaming: refuse });
  });
  await page.goto(nard.address);
  for (const [name, version] of Object.entries(OLDEST))
    await expect(page.getByRole("alert")).toContainText(`${name} ${version}`);
});

test("the styles are written for the oldest browsers", async ({ nard, request }) => {
  const fetched = async (name) => (await request.get(nard.address + name)).text();
  const first = await fetched("");
  const styles = first + (await fetched(first.match(/rest-\w+\.css/)[0]));
  expect(styles).toContain("@media (min-width:56em)");
  expect(styles).not.toMatch(/@media[^{]*([<>]|not ?\()|color-mix/);
  expect(styles).toContain("-webkit-user-select:none");
});

test("an app that cannot be fetched says so, and can be tried again", async ({ nard, page }) => {
  for (const answer of [(route) => route.abort(), (route) => route.fulfill({ status: 404 })]) {
    await page.route("**/app-*.wasm", answer);
    await page.goto(nard.address);
    await expect(page.getByRole("alert")).toContainText("could not start");
  }
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(nard.id("chance-normal")).toHaveText("55%");
});

const BROKEN_WORKERS = {
  "cannot be fetched": (route) => route.abort(),
  "cannot start its program": async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/javascript",
      body: script.replace(/module_or_path:\w+/, "module_or_path:new Uint8Array(1)"),
    });
  },
};

for (const [fault, answer] of Object.entries(BROKEN_WORKERS)) {
  test(`if the worker ${fault} the page says so, rolls, and can try again`, async ({
    nard,
    context,
  }) => {
    await context.route("**/worker-*.js", answer);
    await nard.open({ e: "d20" });
    await expect(nard.id("problem")).toContainText("could not be calculated");
    await nard.roll([12]);
    await expect(nard.id("roll-total")).toHaveText("12");
    await context.unrouteAll();
    await nard.button("Try again").click();
    await expect(nard.id("chance-normal")).toHaveText("50%");
  });
}

test("without a worker to compile its parts, the page does that itself", async ({ nard, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(address, options) {
        super(address.includes("compiler") ? "./missing.js" : address, options);
      }
    };
  });
  await nard.open({ e: "d6!", t: 7 });
  await expect(nard.id("chance-normal")).toHaveText("16.67%");
  await nard.roll([4]);
  await expect(nard.id("roll-total")).toHaveText("4");
});

test("the first trial after the worker has failed gets its verdict", async ({
  nard,
  context,
  page,
}) => {
  await context.route("**/worker-*.js", (route) => route.abort());
  await nard.open({ e: "d20" });
  await expect(nard.id("problem")).toContainText("could not be calculated");
  await nard.roll([12]);
  await context.unrouteAll();
  await nard.show("menu");
  await page.getByRole("button", { name: /^Check my rolls/ }).click();
  await expect(page.locator("#fairness")).toContainText("too few");
});

test("a worker that fails once, as it starts or at work, is replaced without a word", async ({
  nard,
  page,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Object.assign(window, { failures: 0, fails: true });
    Worker.prototype.postMessage = function (...message) {
      if (!window.fails) return post.apply(this, message);
      Object.assign(window, { failures: window.failures + 1, fails: false });
      setTimeout(() => this.dispatchEvent(new Event("error")));
    };
  });
  await nard.open({ e: "d20" });
  await expect(nard.id("chance-normal")).toHaveText("50%");
  await page.evaluate(() => Object.assign(window, { fails: true }).fails);
  await nard.type("d20 vs 16");
  await expect(nard.id("chance-normal")).toHaveText("25%");
  await expect(nard.id("problem")).toHaveCount(0);
  expect(await page.evaluate(() => window.failures)).toBe(2);
});

test("a failing source of randomness rolls nothing and loses nothing", async ({ nard, page }) => {
  await nard.open({ e: "d20" });
  await nard.roll([12]);
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("broken");
    };
  });
  await nard.id("roll").click();
  await expect(nard.id("problem")).toContainText("randomness failed");
  await expect(nard.id("roll-total")).toHaveText("12");
  await expect(nard.id("chance-normal")).toHaveText("50%");
});

test("the rest of the page does not wait for a worker that never answers", async ({
  nard,
  context,
  page,
}) => {
  await context.route("**/worker-*.js", () => {});
  await page.goto(`${nard.address}#e=d20`, { waitUntil: "domcontentloaded" });
  await nard.show("help");
  await expect(page.getByRole("heading", { name: "Help" })).toBeVisible();
  await expect(nard.id("odds")).toHaveAttribute("aria-busy", "true");
});

test.describe("when a new version is published during a first visit", () => {
  test.use({ awaitsRest: false, expectedErrors: /Failed to (load|fetch)/ });

  test("the page offers a reload, which keeps the text", async ({ nard, context, page }) => {
    await context.route("**/part-rest-*", (route) => route.fulfill({ status: 404, body: "" }));
    await nard.open({ e: "d20" });
    await nard.type("d20+9");
    await expect(nard.button("Reload")).toBeVisible();
    await context.unrouteAll();
    await nard.button("Reload").click();
    await page.waitForSelector("#tray", { state: "attached" });
    await expect(nard.id("expression")).toHaveValue("d20+9");
  });
});

for (const [version, count] of [
  ["17_5", 0],
  ["18_3", 0],
  ["18_4", 1],
]) {
  test.describe(`installed on iOS ${version}`, () => {
    test.use({
      userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) Mobile/15E148`,
    });

    test("the screen can be kept on only if that works", async ({ nard, page }) => {
      await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
      await nard.open();
      await nard.show("menu");
      await expect(page.locator("#settings").getByRole("checkbox")).toHaveCount(count);
    });
  });
}
