import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "../../scripts/site.js";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: quickLaunchOptions,
    viewport: { width: 390, height: 660 },
    locale: "en-GB",
    // Storing the offline copy is half of a short test's work. The files about reloads and storage allow it.
    serviceWorkers: "block",
  },
});
