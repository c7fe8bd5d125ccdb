import { defineConfig } from "@playwright/test";
import journeys from "../../../playwright.config";

export default defineConfig(journeys, {
  testDir: ".",
  outputDir: "../../../test-results/install",
  workers: 1,
  timeout: 1_200_000,
});
