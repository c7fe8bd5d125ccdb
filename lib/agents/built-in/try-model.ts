import { z } from "zod";
import type { ModelConnection } from "../../model/builder";
import { fail, ok, type Result } from "../../model/problem";
import { builtInBuilder } from "./built-in-builder";

const patienceMs = 75_000;

/** The main model, and the quick lane's if there is one. */
export async function tryModels(connection: ModelConnection, key: string | undefined): Promise<Result> {
  const models = [connection.model, connection.quickModel].filter((model) => model !== undefined);
  const results = await Promise.all(models.map((model) => tryModel({ ...connection, model }, key)));
  return results.find((result) => !result.ok) ?? ok();
}

/** "Test connection": the builder's own code path, with one tool, since a model that cannot call tools cannot build. */
export async function tryModel(connection: ModelConnection, key: string | undefined): Promise<Result> {
  let called = false;
  const answered = await builtInBuilder(
    connection,
    key,
  )({
    role: "architect",
    instructions: "Role: connection-test",
    brief: 'This is a connection test. Call the finish tool with the summary "ready".',
    signal: AbortSignal.timeout(patienceMs),
    mayCall: async () => true,
    onUsage: async () => {},
    waitOut: async () => false,
    toolbox: {
      tools: [{ name: "finish", description: "Ends your turn.", input: z.object({ summary: z.string() }) }],
      isFinished: () => called,
      call: async () => {
        called = true;
        return "Received.";
      },
    },
  });
  if (!answered.ok) return answered;
  if (called) return ok();
  return fail(
    "The model answered, but it did not use the tools that building needs.",
    "Choose a model that can call tools.",
  );
}
