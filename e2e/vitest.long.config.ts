import { defineConfig } from "vitest/config";
import { shared } from "../vitest.config.ts";

export default defineConfig({
  ...shared,
  test: { ...shared.test, include: ["e2e/**/*.long.ts"], testTimeout: 600_000 },
});
