import { tmpdir } from "node:os";
import path from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,components,lib,e2e}/**/*.test.ts"],
    exclude: ["**/fixtures/**", "lib/workspace/starters/*/**"],
    // A test that forgets to choose a home must not get the developer's own.
    env: { WHEELHOUSE_HOME: path.join(tmpdir(), `wheelhouse-unchosen-${process.pid}`) },
    // Tests run real git, test runners and sandboxes, which take seconds on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
