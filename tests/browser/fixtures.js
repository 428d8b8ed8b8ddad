import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/site.js";

/** A screen on which a drawer stands beside the field. */
export const WIDE = { width: 1200, height: 800 };

/** The page, as a player uses it. */
export class Nard {
  constructor(page, address, awaitsRest = true) {
    Object.assign(this, { page, address, awaitsRest });
  }

  id(name) {
    return this.page.getByTestId(name);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Opens a link, or follows a change of fragment if the page is already open. */
  async open(parameters = {}) {
    const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
    await this.page.goto(`${this.address}#${new URLSearchParams(given)}`);
    if (this.page.url().includes("#"))
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.settled();
    if (this.awaitsRest) await this.page.waitForSelector("#tray", { state: "attached" });
  }

  async type(text) {
    await this.id("expression").fill(text);
    await this.settled();
  }

  settled() {
    return this.page.waitForSelector("[data-testid=odds][aria-busy=false]", { state: "attached" });
  }

  /** The cards' percentages, from disadvantage to advantage. */
  get chances() {
    return this.page.getByTestId(/^chance-/);
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFileSync(await download.path());
  }

  async exported() {
    return JSON.parse(await this.download(this.id("export-json"))).rolls;
  }

  /** Opens a drawer of the header: "history", "saved", "help" or "menu". */
  async show(drawer) {
    const button = this.page.locator(drawer === "menu" ? "#menu" : `#to-${drawer}`);
    if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
  }

  async closeDrawer() {
    await Promise.all([
      this.page.waitForEvent("framenavigated"),
      this.page.locator(".close").click(),
    ]);
  }

  /** Opens the saved rolls, and the list in which they are renamed, moved and deleted. */
  async arrange() {
    await this.show("saved");
    await this.page.locator("#saved summary").click();
  }

  async switchLanguage() {
    await this.show("menu");
    await this.page.locator(".language").click();
    await this.closeDrawer();
  }

  async play(game) {
    await this.button("Games").click();
    await this.button(game).click();
  }

  async save(name) {
    await this.page.locator("#save").click();
    await this.page.locator(".naming input").fill(name);
    await this.page.keyboard.press("Enter");
    await expect(this.page.locator(".naming")).toHaveCount(0);
  }

  /** Makes the next roll show these faces, through the browser's own source of randomness. */
  load(faces) {
    return this.page.evaluate((faces) => {
      crypto.getRandomValues = (bytes) => {
        bytes.set(new Uint8Array(Uint32Array.from(faces, (face) => face - 1).buffer));
        return bytes;
      };
    }, faces);
  }

  async roll(faces) {
    await this.load(faces);
    await this.id("roll").click();
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  /** What the page may throw or log as an error without failing the test. */
  expectedErrors: [/^$/, { option: true }],
  /** Whether `open` also waits for the parts that follow the first odds. */
  awaitsRest: [true, { option: true }],
  nard: async ({ page, site, expectedErrors, awaitsRest }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Nard(page, site.address, awaitsRest));
    expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
  },
});

export { expect };

/** Holds back a page's or a context's requests for `files`, until the function that it gives is called. */
export async function holdBack(requester, files, answer = (route) => route.continue()) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await requester.route(files, (route) => released.then(() => answer(route)));
  return release;
}

/** Of WCAG 2.2 AA and axe-core's own advice. */
export async function expectNoViolations(page) {
  // The page has no frames, so axe-core needs no second page to gather their results in.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html)])).toEqual([]);
}

/** To run in the page: its dice then fall the same way in every run. */
export function seedDice() {
  let state = 1;
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) {
      state = (state * 48271) % 0x7fffffff;
      bytes[at] = state >> 8;
    }
    return bytes;
  };
}
