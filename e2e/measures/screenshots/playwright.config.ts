import { defineConfig } from "@playwright/test";
import journeys from "../../../playwright.config";

export default defineConfig(journeys, {
  testDir: ".",
  testMatch: "*.shots.ts",
  outputDir: "output/.runs",
  timeout: 600_000,
});
