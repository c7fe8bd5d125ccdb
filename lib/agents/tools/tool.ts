import type { z } from "zod";
import type { Checkout } from "../../checkout/checkout";
import type { Actor } from "../../domain/audit";
import type { ToolCall } from "../../domain/goals/proposal";
import type { Budget } from "../../domain/goals/supervision";
import { parseForgivingly } from "./forgive-input";

/** Where a role works, and on whose behalf. */
export type ToolContext = {
  projectId: string;
  /** Null for a set-up turn that the owner asked for. */
  goalId: string | null;
  actor: Actor;
  /** The number of the task under way, or 0 before there is one. */
  task: number;
  filesNeededLater: string[];
  /** What the turn has run into so far: a question for the owner, something that they had already declined, a spent budget. */
  turn: { waiting: boolean; declinedProposal: string | null; spent?: Budget };
  /** What was said of edits that no commit will hold. It is said again at `finish`, which may come in the same reply. */
  leftOut?: Set<string>;
  /** What a try has used. Other roles have none. */
  allowance?: Allowance;
  /** It works beside another task. What needs the owner or a new package ends its turn, and waits until the task is first in line. */
  isAhead?: boolean;
  /** The call being made, kept with a proposal so that it can be carried out once approved. */
  call?: ToolCall;
  checkout: Checkout;
  signal?: AbortSignal;
  /** Why this role may not change that file, or null when it may. */
  whyReadOnly: (file: string) => Promise<string | null>;
};

/** `free` files cost nothing: the task names them, or an earlier try changed them. */
export type Allowance = { commands: number; outside: number; files: Set<string>; mostFiles: number; free: string[] };

/** Our own words, which open with "Error" or the like for a faulty call; or `content` from the project, which may say anything. */
export type ToolReply = string | { content: string };

/** A tool answers in text, mistakes included: the builder reads the answer and tries again. */
export type Tool = {
  name: string;
  description: string;
  input: z.ZodType;
  call: (input: unknown, context: ToolContext) => Promise<ToolReply>;
};

export function defineTool<Input>(tool: {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  run: (input: Input, context: ToolContext) => Promise<ToolReply>;
}): Tool {
  const { run, ...described } = tool;
  return {
    ...described,
    call: async (input, context) => {
      if (typeof input === "string")
        return `Error: the arguments for ${tool.name} were not valid JSON. Send one JSON object, with quotes and line ends escaped.`;
      const parsed = parseForgivingly(tool.input, input);
      if (parsed.success) return run(parsed.data, context);
      const faults = parsed.error.issues.map(({ path, message }) => `${path.join(".") || "arguments"}: ${message}`);
      return `Error: wrong arguments for ${tool.name}. ${faults.slice(0, 5).join("; ")}`;
    },
  };
}
