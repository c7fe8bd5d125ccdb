import type { z } from "zod";
import { steadyText } from "../evidence/steady-text";
import { type ToolCall, toolCallSchema } from "../model/proposal";
import { budgets } from "../model/supervision";
import { runOut } from "./budgets";
import { type Bench, defineTool, type Tool } from "./tool";

/** A role's only door to the world, the same for every kind of builder. */
export type Toolbox = {
  tools: Pick<Tool, "name" | "description" | "input">[];
  call: (name: string, input: unknown) => Promise<string>;
  /** Counts a slip that was no tool call, and gives what to tell the builder. */
  correct: (slip: Slip) => string;
  /** Carries out an approved call. If the builder then makes the same call, it gets this answer, and nothing runs twice. */
  replay: (call: ToolCall) => Promise<string>;
  isFinished: () => boolean;
};

export type Slip = keyof typeof correctionsForBuilder;

export const correctionsForBuilder = {
  "no-call": "Words change nothing here. Use the tools, and call finish when you are done.",
  repeat: "You have already made this same call, and the answer is the same. Do the next thing, or call finish.",
  "cut-off": "Your reply was too long, and was cut off. Make one small tool call at a time.",
  "context-full": "Your context was full, so this turn's messages were dropped. Your edits are still in place.",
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

  let corrections = 0;
  // For each call and its answer, how many different ones there had been when it last came.
  const seen = new Map<string, number>();
  const counted = (correction: string): string =>
    ++corrections > budgets.corrections ? runOut(bench, "corrections") : correction;

  const call = async (name: string, given: unknown): Promise<string> => {
    if (isFinished() || bench.enclosure.signal?.aborted) return "Error: your turn is over.";
    const tool = all.find((candidate) => candidate.name === name);
    const made = toolCallSchema.safeParse({ name, input: given }).data;
    const earlier = replayed.get(JSON.stringify(made));
    replayed.delete(JSON.stringify(made));
    const result = tool
      ? (earlier ??
        (await tool.call(given, { ...bench, call: made }).catch((error: Error) => `Error: ${error.message}`)))
      : `Error: there is no tool ${name.slice(0, 60)}. You have: ${all.map((each) => each.name).join(", ")}.`;
    const mistake = JSON.stringify([made, steadyText(result)]);
    // Nothing new has happened since, so this also catches a circle of several calls.
    const isRepeat = seen.get(mistake) === seen.size;
    seen.set(mistake, seen.size + Number(!seen.has(mistake)));
    const isFaulty = /^(Error|Refused|Not accepted)[:.] /.test(result);
    if (!isFaulty && !isRepeat) return result;
    // A call that went well counts from when it is first made again.
    mistakes.set(mistake, (mistakes.get(mistake) ?? (isFaulty ? 0 : 1)) + 1);
    isStuck = mistakes.get(mistake) === mostSameMistakes;
    return counted(isFaulty ? result : correctionsForBuilder.repeat);
  };
  const correct = (slip: Slip): string => {
    // With its messages gone, it has good reason to ask again.
    if (slip === "context-full") seen.clear();
    return counted(correctionsForBuilder[slip]);
  };
  const replay = async (approved: ToolCall): Promise<string> => {
    const result = await call(approved.name, approved.input);
    replayed.set(JSON.stringify(approved), result);
    seen.clear();
    return result;
  };
  return { tools: all, answer: () => answer, isFinished, call, correct, replay };
}
