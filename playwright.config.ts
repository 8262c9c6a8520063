import { defineConfig } from "@playwright/test";
import { headlessOptions } from "./scripts/chromium";

const RELEASE_TESTS = /\b(arm|install|package|offline|proxy|firefox|webkit)\.spec\.ts$/;

export default defineConfig({
  testDir: "tests/outside",
  outputDir: "build/test-results",
  fullyParallel: true,
  forbidOnly: true,
  // A test spends part of its time waiting for the browser's next frame.
  workers: "150%",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions: headlessOptions(), locale: "en-GB", actionTimeout: 20_000 },
  projects: [
    { name: "everyday", testIgnore: RELEASE_TESTS },
    { name: "release", testMatch: RELEASE_TESTS },
  ],
});
