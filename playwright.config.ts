import { defineConfig } from "@playwright/test";
import { findBrowser } from "./lib/browser/find-browser";

const browser = await findBrowser();
if (!browser) throw new Error("The journeys need Chrome, Edge or Chromium. `npm test` sets one up.");

const journeys = { name: "journeys", testDir: "e2e/journeys", timeout: 360_000 };
/** These start first, so that none of them is left running alone at the end. */
const longest = /(dial|live-site|practice|promises|whole-app)\.spec\.ts/;

export default defineConfig({
  projects: [
    { ...journeys, testMatch: longest },
    { ...journeys, testIgnore: longest },
    { name: "install", default: false, testDir: "e2e/scenarios/install", timeout: 1_200_000, workers: 1 },
    {
      name: "screenshots",
      default: false,
      testDir: "e2e/measures/screenshots",
      testMatch: "*.shots.ts",
      timeout: 600_000,
    },
  ],
  // Each journey has a home and a port of its own, and spends much of its time waiting.
  workers: 3,
  fullyParallel: true,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    // With no graphics card, drawing a spinner takes a good part of a core for as long as a goal runs.
    contextOptions: { reducedMotion: "reduce" },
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
