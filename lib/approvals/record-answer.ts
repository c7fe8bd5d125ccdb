import type { Proposal } from "../model/proposal";
import { appendAudit } from "../store/audit";
import { transact } from "../store/database";
import { updateProposal } from "../store/proposals";

export type Answer = { approved: true } | { approved: false; reason: string };

/** The second audit row of a Reserved action. The action itself runs when its step comes to `act()` again. */
export async function recordAnswer(proposal: Proposal, projectId: string, answer: Answer): Promise<void> {
  await transact(async () => {
    await updateProposal(
      proposal.id,
      answer.approved ? { state: "approved" } : { state: "declined", reason: answer.reason },
    );
    await appendAudit({
      projectId,
      goalId: proposal.goalId,
      actor: "owner",
      actionId: proposal.actionId,
      payload: { proposal: proposal.id, fingerprint: proposal.fingerprint },
      stage: answer.approved ? "approved" : "rejected",
      outcome: answer.approved ? "allowed" : answer.reason,
    });
  });
}
