import { expect, test } from "./fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("text, copied or saved, holds the inputs, the figures and every total", async ({
  nard,
  page,
}) => {
  await nard.open({ e: "20d6 # big", t: 70 });
  const saved = String(await nard.download(nard.button("Save as Text")));
  expect(saved).toContain("Dice expression: 20d6 # big\nMode: Normal\nTarget number: 70\n");
  expect(saved).toContain("Mean: 70\n");
  expect(saved.match(/^\d+\t/gm)).toHaveLength(101);
  await nard.button("Copy").click();
  await expect(page.getByRole("status")).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(saved);
});

test("CSV sets several rolls side by side", async ({ nard }) => {
  await nard.open({ e: "d2, d4" });
  const lines = String(await nard.download(nard.button("Save as CSV"))).split("\r\n");
  expect(lines[0]).toBe('\ufeff"expression","d2","d4"');
  expect(lines).toContain('"mean",1.5,2.5');
  expect(lines).toContain("3,0,0,0,1,1,0.25,0.5,0.75");
});

test("a label or comment stays text in the page", async ({ nard, page }) => {
  await nard.open({ e: "d6[<b id=x>1</b>] bands [<i id=x>] 7 # <img id=x src=y>" });
  await nard.id("roll").click();
  await expect(nard.id("reading")).toContainText("<img id=x src=y>");
  await expect(page.locator(".latest")).toContainText("<b id=x>1</b>");
  await expect(page.locator("#x")).toHaveCount(0);
});

test("new odds do not wait for a long export, which can be cancelled", async ({ nard, page }) => {
  const oddsWorkers = () => page.workers().filter((worker) => worker.url().includes("/worker-"));
  await nard.open({ e: "d1000000" });
  await nard.button("Save as CSV").click();
  await expect(page.getByRole("status")).toContainText(/Preparing the file… \d+%/);
  await nard.type("d20 vs 16");
  await expect(nard.id("chance-normal")).toHaveText("25%");
  await nard.button("Cancel").click();
  await expect(page.getByRole("status")).toHaveText("");
  await expect.poll(() => oddsWorkers().length).toBe(1);
  expect((await nard.exported())[0].chance).toBe("1/4");
  await expect.poll(() => oddsWorkers().length).toBe(1);
});

test("every copy starts during its tap, as Safari demands", async ({ nard, page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.share;
    for (const name of ["write", "writeText"]) {
      const write = Clipboard.prototype[name];
      Clipboard.prototype[name] = function (content) {
        if (window.event?.type === "click") return write.call(this, content);
        return Promise.reject(new DOMException("", "NotAllowedError"));
      };
    }
  });
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await nard.open({ e: "2d6" });
  await nard.button("Copy").click();
  // The clipboard outlives a page, so only this roll's own text shows that the copy has ended.
  await expect.poll(copied).toContain("Dice expression: 2d6\n");
  await nard.show("menu");
  await nard.button("The link").click();
  await expect.poll(copied).toContain("#e=2d6");

  await page.evaluate(() => {
    navigator.share = () => new Promise((_, reject) => setTimeout(reject));
  });
  await nard.closeDrawer();
  await nard.type("3d6");
  await nard.show("menu");
  await nard.button("The link").click();
  await nard.button("Try again").click();
  await expect.poll(copied).toContain("#e=3d6");
});

test("an export that cannot be made or copied says so", async ({ nard, page }) => {
  await nard.open({ e: "2d6" });
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await nard.button("Copy").click();
  await expect(page.getByRole("status")).toContainText("Save it as text instead");
  await page.evaluate(() => {
    window.newWorker = () => {
      throw new Error("no more workers");
    };
  });
  await nard.button("Save as CSV").click();
  await expect(page.getByRole("status")).toHaveText(/^The export could not be prepared/);
  await expect(nard.button("Cancel")).toHaveCount(0);
});
