import type { z } from "zod";
import { type ToolCall, toolCallSchema } from "../../domain/goals/proposal";
import { budgets } from "../../domain/goals/supervision";
import { runOut } from "./budgets";
import { editingTools } from "./editing-tools";
import { rememberCalls } from "./remember-calls";
import { defineTool, type Tool, type ToolContext, type ToolReply } from "./tool";

/** All that a role can do, the same for every kind of builder. */
export type Toolbox = {
  tools: Pick<Tool, "name" | "description" | "input">[];
  call: (name: string, input: unknown) => Promise<string>;
  /** To be told before the calls of each reply, where a builder makes several before it reads any answer. */
  beginReply: () => void;
  /** Counts a slip that was no tool call, and gives what to tell the builder. */
  correct: (slip: ToolSlip) => string;
  /** Carries out an approved call. If the builder then makes the same call, it gets this answer, and nothing runs twice. */
  replay: (call: ToolCall) => Promise<string>;
  isFinished: () => boolean;
};

export type ToolSlip = keyof typeof correctionsForBuilder;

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

const faultyOpening = /^(Error|Refused|Not accepted)[:.] /;

/** `answer` is null until the role has made a valid `finish` call. */
export function createToolbox<Answer>(
  context: ToolContext,
  tools: Tool[],
  { input, review }: Finish<Answer>,
): Toolbox & { answer: () => Answer | null } {
  let answer: Answer | null = null;
  const leftOut = new Set<string>();
  let hasWarned = false;
  /** The edits of this reply that were not made. Null for a builder that does not say where its replies begin. */
  let unseenFaults: string[] | null = null;
  const heldFor = new Set<string>();
  const finish = defineTool({
    name: "finish",
    description: "Ends your turn and hands in your answer. Call it once, last.",
    input,
    run: async (given) => {
      if (leftOut.size > 0 && !hasWarned) {
        hasWarned = true;
        return `Not yet: some of your work will be left out.\n${[...leftOut].join("\n")}\nMend that, or call finish again and tell the owner in your summary.`;
      }
      const unseen = unseenFaults?.filter((fault) => !heldFor.has(fault)) ?? [];
      for (const fault of unseen) heldFor.add(fault);
      const correction = await review?.(given);
      if (correction) return `Not accepted. ${correction}`;
      if (unseen.length > 0)
        return "Not yet: a change in this reply was not made, as its answer says. Mend that, or call finish again.";
      answer = given;
      return "Received.";
    },
  });
  const all = [...tools, finish];
  const replayed = new Map<string, string>();
  const memory = rememberCalls();
  let corrections = 0;

  const isFinished = (): boolean =>
    answer !== null || context.turn.waiting || context.turn.spent !== undefined || memory.isStuck();
  const counted = (correction: string): string =>
    ++corrections > budgets.corrections ? runOut(context, "corrections") : correction;

  const carryOut = async (name: string, given: unknown, made: ToolCall | undefined): Promise<ToolReply> => {
    const tool = all.find((candidate) => candidate.name === name);
    const earlier = replayed.get(JSON.stringify(made));
    replayed.delete(JSON.stringify(made));
    if (!tool)
      return `Error: there is no tool ${name.slice(0, 60)}. You have: ${all.map((each) => each.name).join(", ")}.`;
    return (
      earlier ??
      tool.call(given, { ...context, call: made, leftOut }).catch((error: Error) => `Error: ${error.message}`)
    );
  };

  const call = async (name: string, given: unknown): Promise<string> => {
    if (isFinished() || context.signal?.aborted) return "Error: your turn is over.";
    const made = toolCallSchema.safeParse({ name, input: given }).data;
    const reply = await carryOut(name, given, made);
    const text = typeof reply === "string" ? reply : reply.content;
    const isFaulty = typeof reply === "string" && faultyOpening.test(reply);
    if (isFaulty && editingTools.some((tool) => tool.name === name)) unseenFaults?.push(text.slice(0, 300));
    if (!memory.isWasted(made, text, isFaulty)) return text;
    return counted(isFaulty ? text : correctionsForBuilder.repeat);
  };

  const correct = (slip: ToolSlip): string => {
    // With its messages gone, it has good reason to ask again.
    if (slip === "context-full") memory.allowRepeats();
    return counted(correctionsForBuilder[slip]);
  };
  const replay = async (approved: ToolCall): Promise<string> => {
    const result = await call(approved.name, approved.input);
    replayed.set(JSON.stringify(approved), result);
    memory.allowRepeats();
    return result;
  };
  const beginReply = (): void => {
    unseenFaults = [];
  };
  return { tools: all, answer: () => answer, isFinished, beginReply, call, correct, replay };
}
