import { z } from "zod";
import { actions } from "../policy/action-table";
import { runConfined } from "../sandbox/run-confined";
import type { ProcessResult } from "../sandbox/types";
import { throughDoor } from "./through-door";
import { defineTool, type Tool } from "./tool";

const timeoutSeconds = 180;
const shownAtEachEnd = 4000;

export const runCommand: Tool = defineTool({
  name: "run_command",
  description: `Runs a shell command in the project's top folder. There is no network. It is ended, with all that it started, when it exits or after ${timeoutSeconds} seconds.`,
  input: z.object({ command: z.string().min(1).max(20_000) }),
  run: ({ command }, bench) =>
    throughDoor(bench, actions.runCommand.id, { command }, async () => {
      const result = await runConfined(bench.enclosure, command, { timeoutMs: timeoutSeconds * 1000 });
      return `${ending(result)}\n${trimmed(result.output)}`.trim();
    }),
});

function ending({ ending, exitCode }: ProcessResult): string {
  if (ending === "exited") return `Exit code ${exitCode}.`;
  return ending === "timed-out" ? `Ended after ${timeoutSeconds} seconds.` : "It did not run to its end.";
}

function trimmed(output: string): string {
  if (output.length <= 2 * shownAtEachEnd) return output;
  return `${output.slice(0, shownAtEachEnd)}\n[The middle is left out.]\n${output.slice(-shownAtEachEnd)}`;
}
