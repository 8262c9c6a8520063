import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/chromium";

export default defineConfig({
  testDir: "tests/outside",
  outputDir: "build/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions: chromiumOptions(), locale: "en-GB" },
});
