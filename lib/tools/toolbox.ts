import type { z } from "zod";
import { type Bench, defineTool, type Tool } from "./tool";

/** A role's only door to the world, the same for every kind of builder. */
export type Toolbox = {
  tools: Pick<Tool, "name" | "description" | "input">[];
  call: (name: string, input: unknown) => Promise<string>;
  isFinished: () => boolean;
};

export type Finish<Answer> = {
  input: z.ZodType<Answer>;
  /** A correction to send back, or null to accept the answer. */
  review?: (answer: Answer) => Promise<string | null>;
};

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
  return {
    tools: all,
    answer: () => answer,
    isFinished: () => answer !== null,
    call: async (name, given) => {
      if (answer !== null || bench.enclosure.signal?.aborted) return "Error: your turn is over.";
      const tool = all.find((candidate) => candidate.name === name);
      if (!tool) return `Error: there is no tool ${name}. You have: ${all.map((each) => each.name).join(", ")}.`;
      return tool.call(given, bench).catch((error: Error) => `Error: ${error.message}`);
    },
  };
}
