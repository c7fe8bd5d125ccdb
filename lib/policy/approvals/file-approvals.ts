import { actions } from "../../domain/actions/action-table";
import type { Proposal, ReservedFile } from "../../domain/goals/proposal";
import { appendAudit } from "../../store/audit/audit";
import { transact } from "../../store/database/database";
import { findStandingProposal, insertProposal } from "../../store/goals/proposals";
import type { ApprovalRequest } from "./act";
import { recordAnswer } from "./record-answer";

/** Leave to edit a file lasts for one task. It is not leave to delete data or to change a test, which are asked apart. */
export function askingToChange({ task, path, actionId }: ReservedFile): ApprovalRequest {
  const apart = actionId === actions.deleteData.id || actionId === actions.changeTest.id;
  const fingerprint = `edit-file:${task}:${apart ? actionId : actions.editCopy.id}:${path}`;
  return { subject: { kind: "edit-file", task, path }, fingerprint, standing: true };
}

/** The owner approved something that showed these files. Each gets its own approval and audit rows, with no new question. */
export async function approveShownFiles(shownIn: Proposal, projectId: string, files: ReservedFile[]): Promise<void> {
  const { goalId } = shownIn;
  await transact(async () => {
    for (const file of files) {
      const { subject, fingerprint } = askingToChange(file);
      if (await findStandingProposal(goalId, fingerprint)) continue;
      const { actionId, path } = file;
      const proposal = await insertProposal({
        goalId,
        actionId,
        subject,
        fingerprint,
        payload: { path, shownIn: shownIn.id },
        trace: [],
        call: null,
      });
      await appendAudit({
        projectId,
        goalId,
        actor: "engine",
        actionId,
        payload: proposal.payload,
        stage: "propose",
        outcome: "waiting",
      });
      await recordAnswer(proposal, projectId, { approved: true, said: null });
    }
  });
}
