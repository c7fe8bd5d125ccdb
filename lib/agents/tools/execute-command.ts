import { actions } from "../../domain/actions/action-table";
import type { Proposal } from "../../domain/goals/proposal";
import { approveShownFiles } from "../../policy/approvals/file-approvals";
import type { ProcessResult } from "../../sandbox/types";
import type { ToolContext } from "./tool";

export const timeoutSeconds = 180;
const shownAtEachEnd = 4000;

/** Runs a command that the policy has allowed, and gives what to tell the builder. */
export async function executeCommand(
  context: ToolContext,
  command: string,
  approval: Proposal | null,
): Promise<string> {
  const deletes = approval?.actionId === actions.deleteData.id;
  const listDeleted = async (): Promise<string[]> => (deletes ? context.checkout.files.listDeleted() : []);
  const deletedBefore = new Set(await listDeleted());
  const result = await context.checkout.run({ command, timeoutMs: timeoutSeconds * 1000 });
  if (approval && deletes) {
    // The owner allowed this deletion, and is not asked about it again when the task is kept.
    const deleted = (await listDeleted()).filter((path) => !deletedBefore.has(path));
    await approveShownFiles(
      approval,
      context.projectId,
      deleted.map((path) => ({ task: context.task, path, actionId: approval.actionId })),
    );
  }
  return `${ending(result)}\n${trimmed(result.output)}`.trim();
}

function ending({ ending, exitCode }: ProcessResult): string {
  if (ending === "exited") return `Exit code ${exitCode}.`;
  return ending === "timed-out" ? `Ended after ${timeoutSeconds} seconds.` : "It did not run to its end.";
}

function trimmed(output: string): string {
  if (output.length <= 2 * shownAtEachEnd) return output;
  return `${output.slice(0, shownAtEachEnd)}\n[The middle is left out.]\n${output.slice(-shownAtEachEnd)}`;
}
