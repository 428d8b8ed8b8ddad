import { expect, Nard, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

test("no request carries input or leaves the site, and no roll outlives its tab", async ({
  nard,
  page,
  context,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await nard.open();
  await nard.type("3d6 # secret");
  await nard.id("roll").click();
  await nard.exported();
  expect(requests.length).toBeGreaterThan(3);
  for (const request of requests) {
    expect(request.url().startsWith(nard.address)).toBe(true);
    expect(JSON.stringify([request.url(), request.postData(), request.headers()])).not.toContain(
      "secret",
    );
  }
  expect(await context.cookies()).toEqual([]);
  await page.close();
  const later = new Nard(await context.newPage(), nard.address);
  await later.open();
  await expect(later.id("roll-total")).toHaveText("");
  const stored = await later.page.evaluate(async () => [
    JSON.stringify(localStorage),
    await indexedDB.databases(),
    JSON.stringify(sessionStorage).includes("secret"),
  ]);
  expect(stored).toEqual(["{}", [], false]);
});

test.describe("the content security policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("blocks another origin", async ({ nard, page }) => {
    await nard.open();
    // The same test server, under another name.
    const elsewhere = nard.address.replace("127.0.0.1", "localhost");
    const directive = await page.evaluate(
      (address) =>
        new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          fetch(address, { mode: "no-cors" }).then(
            () => resolve("allowed"),
            () => {},
          );
        }),
      elsewhere,
    );
    expect(directive).toBe("connect-src");
  });
});
