import { z } from "zod";
import { type ModelConnection, modelsOf } from "../domain/builders/builder";
import { fail, ok, type Result } from "../domain/problem";
import { noteSignedIn } from "./acp/places";
import { builderFor } from "./choose-builder";

const patienceMs = 75_000;

/** "Test connection": each model that it names. */
export async function tryModels(connection: ModelConnection, key: string | undefined): Promise<Result> {
  const results = await Promise.all(modelsOf(connection).map((model) => tryModel({ ...connection, model }, key)));
  const failure = results.find((result) => !result.ok);
  if (!failure && connection.agent && connection.signedIn) noteSignedIn(connection.agent);
  return failure ?? ok();
}

/** The builder's own code path, with one tool, since a model that cannot call tools cannot build. */
export async function tryModel(connection: ModelConnection, key: string | undefined): Promise<Result> {
  let called = false;
  const signal = AbortSignal.timeout(patienceMs);
  const builder = builderFor(connection, key);
  const answered = await builder({
    role: "architect",
    instructions: "Role: connection-test",
    brief: 'This is a connection test. Call the finish tool with the summary "ready".',
    signal,
    mayCall: async () => true,
    onUsage: async () => {},
    waitOut: async () => false,
    toolbox: {
      tools: [{ name: "finish", description: "Ends your turn.", input: z.object({ summary: z.string() }) }],
      beginReply: () => {},
      isFinished: () => called,
      correct: () => "Call the finish tool.",
      call: async () => {
        called = true;
        return "Received.";
      },
    },
  });
  if (!answered.ok) return answered;
  if (called) return ok();
  if (signal.aborted) return fail("The builder took too long to answer.", "Check its sign-in or key, then try again.");
  return fail(
    "The model answered, but it did not use the tools that building needs.",
    "Choose a model that can call tools.",
  );
}
