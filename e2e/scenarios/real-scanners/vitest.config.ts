import { defineConfig } from "vitest/config";
import { shared } from "../../../vitest.config.ts";

export default defineConfig({
  ...shared,
  test: { ...shared.test, include: ["{lib,e2e}/**/*.scanners.ts"], testTimeout: 300_000 },
});
