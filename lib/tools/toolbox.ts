import type { z } from "zod";
import { type ToolCall, toolCallSchema } from "../model/proposal";
import { type Bench, defineTool, type Tool } from "./tool";

/** A role's only door to the world, the same for every kind of builder. */
export type Toolbox = {
  tools: Pick<Tool, "name" | "description" | "input">[];
  call: (name: string, input: unknown) => Promise<string>;
  /** Carries out an approved call. If the builder then makes the same call, it gets this answer, and nothing runs twice. */
  replay: (call: ToolCall) => Promise<string>;
  isFinished: () => boolean;
};

export type Finish<Answer> = {
  input: z.ZodType<Answer>;
  /** A correction to send back, or null to accept the answer. */
  review?: (answer: Answer) => Promise<string | null>;
};

/** A builder that ignores the same correction this often would only go on being paid for it. */
const mostSameMistakes = 3;

/** `answer` is null until the role has made a valid `finish` call. */
export function createToolbox<Answer>(
  bench: Bench,
  tools: Tool[],
  { input, review }: Finish<Answer>,
): Toolbox & { answer: () => Answer | null } {
  let answer: Answer | null = null;
  const finish = defineTool({
    name: "finish",
    description: "Ends your turn and hands in your answer. Call it once, last.",
    input,
    run: async (given) => {
      const correction = await review?.(given);
      if (correction) return `Not accepted. ${correction}`;
      answer = given;
      return "Received.";
    },
  });
  const all = [...tools, finish];
  const replayed = new Map<string, string>();
  const mistakes = new Map<string, number>();
  let isStuck = false;
  const isFinished = (): boolean => answer !== null || bench.turn.waiting || bench.turn.spent !== undefined || isStuck;

  const call = async (name: string, given: unknown): Promise<string> => {
    if (isFinished() || bench.enclosure.signal?.aborted) return "Error: your turn is over.";
    const tool = all.find((candidate) => candidate.name === name);
    if (!tool) return `Error: there is no tool ${name}. You have: ${all.map((each) => each.name).join(", ")}.`;
    const made = toolCallSchema.safeParse({ name, input: given }).data;
    const earlier = replayed.get(JSON.stringify(made));
    replayed.delete(JSON.stringify(made));
    const result =
      earlier ?? (await tool.call(given, { ...bench, call: made }).catch((error: Error) => `Error: ${error.message}`));
    if (/^(Error|Refused|Not accepted)/.test(result)) {
      const mistake = JSON.stringify([made, result]);
      mistakes.set(mistake, (mistakes.get(mistake) ?? 0) + 1);
      isStuck = mistakes.get(mistake) === mostSameMistakes;
    }
    return result;
  };
  const replay = async (approved: ToolCall): Promise<string> => {
    const result = await call(approved.name, approved.input);
    replayed.set(JSON.stringify(approved), result);
    return result;
  };
  return { tools: all, answer: () => answer, isFinished, call, replay };
}
