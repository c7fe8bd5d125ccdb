import { onTestFinished, vi } from "vitest";
import { type MockRegistry, type MockRegistryOptions, serveRegistry } from "./serve-registry";

export type { MockPackages, MockRegistry, MockRegistryOptions, MockRelease } from "./serve-registry";

/** Registries that are the user's own for the length of one test. */
export async function startMockRegistry(options: MockRegistryOptions = {}): Promise<MockRegistry> {
  const registry = await serveRegistry(options);
  for (const [name, value] of Object.entries(registry.env)) vi.stubEnv(name, value);
  onTestFinished(() => {
    registry.stop();
    vi.unstubAllEnvs();
  });
  return registry;
}
