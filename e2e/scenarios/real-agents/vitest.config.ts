import { defineConfig } from "vitest/config";
import { shared } from "../../../vitest.config.ts";

export default defineConfig({
  ...shared,
  test: { ...shared.test, include: ["e2e/scenarios/real-agents/*.agents.ts"], testTimeout: 300_000 },
});
