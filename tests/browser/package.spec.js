import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/site.js";
import { expect, Nard, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

test("the package, unpacked elsewhere, has its licences and works offline", async ({ page }, {
  outputDir,
}) => {
  const root = new URL("../..", import.meta.url);
  const archive = execFileSync("node", ["scripts/package.js"], {
    cwd: root,
    encoding: "utf8",
  }).trim();
  expect(archive).toMatch(/^release\/nard-\d+\.\d+\.\d+\.tar\.gz$/);
  mkdirSync(outputDir, { recursive: true });
  execFileSync("tar", ["-xzf", archive, "--strip-components", "1", "-C", outputDir], { cwd: root });
  const licences = readFileSync(join(outputDir, "THIRD-PARTY-LICENSES.txt"), "utf8");
  for (const crate of ["leptos", "num-bigint", "plotters", "fluent-bundle"])
    expect(licences).toContain(`\n${crate} v`);
  expect(licences).not.toMatch(/xdy|proptest/);

  const site = await serve(outputDir);
  const nard = new Nard(page, site.address);
  await nard.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await page.reload();
  await nard.type("2d6 vs 7");
  await expect(nard.id("chance-normal")).toHaveText("58.33%");
  await nard.roll([3, 4]);
  await expect(nard.id("roll-total")).toHaveText("1");
});
