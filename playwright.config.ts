import { defineConfig } from "@playwright/test";
import { findBrowser } from "./lib/browser/find-browser";

const browser = await findBrowser();
if (!browser) throw new Error("The journeys need Chrome, Edge or Chromium. `npm test` sets one up.");

export default defineConfig({
  testDir: "e2e/journeys",
  testMatch: "**/*.spec.ts",
  // Each journey has a home and a port of its own, and spends much of its time waiting.
  workers: 2,
  fullyParallel: true,
  timeout: 360_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: browser.path,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
