import { tmpdir } from "node:os";
import path from "node:path";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { testServicesHome } from "./e2e/support/services-home.ts";

/** These replace a module, or need one to have remembered nothing yet. The rest share modules, which saves minutes. */
const needFreshModules = [
  "app/authenticate.test.ts",
  "e2e/scenarios/no-sandbox.test.ts",
  "lib/checkout/commands/run-project-commands.test.ts",
];

/** What `npm test` leaves out. Each set runs alone, as `vitest run --mode=NAME`. */
const filesByMode: Record<string, string> = {
  crash: "e2e/scenarios/crash/*.long.ts",
  scanners: "{lib,e2e}/**/*.scanners.ts",
  agents: "e2e/scenarios/real-agents/*.agents.ts",
  simulation: "e2e/measures/simulation/*.{test,long}.ts",
  "store-home": "e2e/scenarios/stored-homes/*.long.ts",
};

const shared = {
  root: import.meta.dirname,
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    exclude: ["**/fixtures/**", "lib/owner/projects/new/starters/*/**"],
    // A test that forgets to choose a home must not get the developer's own.
    env: {
      WHEELHOUSE_HOME: path.join(tmpdir(), `wheelhouse-unchosen-${process.pid}`),
      WHEELHOUSE_OFFLINE: "1",
      WHEELHOUSE_SERVICES_HOME: testServicesHome,
    },
    // Tests run real git, test runners and sandboxes, which take seconds on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // With both cores busy, collecting garbage seldom and on one thread takes less from the other workers.
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=32", "--single-threaded-gc"],
    // Only a hang may run a wait out, never a busy machine.
    expect: { poll: { timeout: 60_000 } },
    tags: [{ name: "long", description: "Left to `npm run test:long`.", timeout: 600_000 }],
  },
} satisfies ViteUserConfig;

const together = {
  name: "together",
  include: ["{app,components,lib,e2e}/**/*.test.ts"],
  exclude: [...shared.test.exclude, ...needFreshModules],
  isolate: false,
};

const apart = { name: "apart", include: needFreshModules };

/** A new clone has no timings and goes by size, which would leave a short file of slow scenarios to run alone at the end. */
class ScenariosFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): number =>
      project.name === apart.name ? 0 : moduleId.startsWith(path.join(shared.root, "e2e")) ? 1 : 2;
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

const withShared = (own: ViteUserConfig["test"]): ViteUserConfig => ({ ...shared, test: { ...shared.test, ...own } });

export default defineConfig(({ mode }) => {
  const files = filesByMode[mode];
  if (files) return withShared({ include: [files], testTimeout: 600_000, maxWorkers: 3 });
  // A scenario waits for much of its time, so it takes four at once to keep two cores busy.
  return {
    test: { maxWorkers: 4, sequence: { sequencer: ScenariosFirst }, projects: [together, apart].map(withShared) },
  };
});
