import path from "node:path";
import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

export default defineConfig({
  ...usual,
  root: path.join(import.meta.dirname, "../.."),
  test: { ...usual.test, include: ["{lib,e2e}/**/*.scanners.ts"], testTimeout: 300_000 },
});
