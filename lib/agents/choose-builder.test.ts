import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { finish, startMockModel } from "../../e2e/support/mock-model";
import { chooseBuilder } from "./choose-builder";
import { createToolbox } from "./tools/toolbox";

test.each([
  [true, "the-key", undefined],
  [true, undefined, "with a key that we do not keep"],
  [false, "the-key", "did not accept the key"],
])("a command-line goal (has a key: %s) in a process whose key is %s", async (hasKey, key, cause) => {
  const model = await startMockModel({ implementer: [finish()] }, { key: "the-key" });
  vi.stubEnv("WHEELHOUSE_API_KEY", key);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await model.stop();
  });
  const builder = chooseBuilder({
    kind: "command-line",
    hasKey,
    connection: { provider: "compatible", model: "m", baseUrl: model.url },
  });
  const toolbox = createToolbox({ checkout: {}, turn: {} }, [], { input: z.object({}) });

  const result = await builder({
    instructions: "Role: implementer",
    brief: "Go.",
    toolbox,
    mayCall: async () => true,
    onUsage: async () => {},
  });
  expect(result.problem?.cause).toEqual(cause && expect.stringContaining(cause));
});
