import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeServiceWorker } from "../../scripts/offline-list.js";
import { DIST, serve } from "../../scripts/site.js";
import { expect, Nard, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

/** A copy of the site on a server of its own, visited once. */
async function visitCopy(page, testInfo) {
  const folder = testInfo.outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const site = await serve(folder);
  const nard = new Nard(page, site.address);
  await nard.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, site, nard };
}

/** Makes the copy a new version, with a marked page and its worker under another name. */
function release(folder) {
  const [old, renamed] = [
    readdirSync(folder).find((name) => /^worker-.*js$/.test(name)),
    "worker-0123456789abcdef.js",
  ];
  renameSync(join(folder, old), join(folder, renamed));
  const page = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(
    join(folder, "index.html"),
    page.replace(old, renamed).replace("<body>", "<body data-new>"),
  );
  writeServiceWorker(folder);
}

const lookForUpdate = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("after one visit everything works with the server gone", async ({
  page,
  context,
}, testInfo) => {
  const { site, nard } = await visitCopy(page, testInfo);
  site.close();
  await page.close();
  const later = new Nard(await context.newPage(), `${nard.address}index.html?from=home`);
  await later.open({ e: "4d6dl1", t: 18, lang: "ar" });
  await expect(later.id("chance-normal")).toHaveText("1.62%");
  await later.switchLanguage();
  await later.roll([6, 1, 5, 3]);
  await expect(later.id("roll-total")).toHaveText("14");
  expect((await later.exported())[0].denominator).toBe("1296");
});

test("the manifest and its icons make the page installable", async ({ nard, page }) => {
  await nard.open();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const size of [192, 512]) {
    const { src } = icons.find((icon) => icon.sizes === `${size}x${size}`);
    const png = await (await page.request.get(nard.address + src)).body();
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([size, size]);
  }
});

test("a new version is offered, and waits until it is accepted", async ({
  page,
  context,
}, testInfo) => {
  const { folder, site, nard } = await visitCopy(page, testInfo);
  await expect(nard.button("Update")).toBeHidden();
  const other = new Nard(await context.newPage(), nard.address);
  await other.open();
  release(folder);
  await lookForUpdate(page);
  await expect(nard.button("Update")).toBeVisible();
  await page.reload();
  await nard.type("3d6");
  await expect(page.locator("[data-new]")).toHaveCount(0);

  site.close();
  await nard.id("roll").click();
  await expect(page.locator(".serial")).toHaveText("#1");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await nard.save("unstored");
  await nard.button("Update").click();
  await expect(page.getByRole("status")).toContainText("changes that could not be stored");
  await nard.button("Update anyway").click();
  await expect(page.locator("[data-new]")).toHaveCount(1);
  await expect(nard.id("expression")).toHaveValue("3d6");
  await expect(nard.id("chance-normal")).toHaveText("50%");
  await expect(page.locator(".serial")).toHaveText("#1");
  // The other tab is not reloaded, and can still start its own version's worker.
  await expect(other.page.locator("[data-new]")).toHaveCount(0);
  const startsWorker = () =>
    new Promise((resolve) => {
      const worker = newWorker();
      worker.onmessage = () => resolve(true);
      worker.onerror = () => resolve(false);
    });
  expect(await other.page.evaluate(startsWorker)).toBe(true);
  await other.page.close();
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

test("a half-uploaded version is never installed", async ({ page }, testInfo) => {
  const { folder, site, nard } = await visitCopy(page, testInfo);
  release(folder);
  cpSync(join(DIST, "index.html"), join(folder, "index.html"));
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) =>
      registration.addEventListener("updatefound", () => resolve(registration.installing)),
    );
    registration.update().catch(() => {});
    const worker = await found;
    return new Promise((resolve) =>
      worker.addEventListener("statechange", () => resolve(worker.state)),
    );
  });
  expect(state).toBe("redundant");
  site.close();
  await page.reload();
  await expect(nard.id("chance-normal")).toHaveText("55%");
});

test("a copy that was deleted is stored again on the next visit", async ({ page }, testInfo) => {
  const { site, nard } = await visitCopy(page, testInfo);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  site.close();
  await page.reload();
  await expect(nard.id("chance-normal")).toHaveText("55%");
});
