import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/e2e/setup.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Generous, because no test is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, viewport: { width: 1280, height: 720 } },
});
