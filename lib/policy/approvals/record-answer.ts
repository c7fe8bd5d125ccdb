import type { Proposal } from "../../domain/goals/proposal";
import { appendAudit } from "../../store/audit/audit";
import { transact } from "../../store/database/database";
import { updateProposal } from "../../store/goals/proposals";

/** `said` is the reason for a no, or the option chosen with a yes. */
export type OwnerAnswer = { approved: boolean; said: string | null };

/** The second audit row of a Reserved action. The action itself runs when its step comes to `act()` again. */
export async function recordAnswer(
  proposal: Proposal,
  projectId: string,
  { approved, said }: OwnerAnswer,
): Promise<void> {
  const { id, goalId, actionId, payload } = proposal;
  await transact(async () => {
    await updateProposal(id, { state: approved ? "approved" : "declined", reason: said });
    const stage = approved ? "approved" : "rejected";
    await appendAudit({
      projectId,
      goalId,
      actor: "owner",
      actionId,
      payload,
      stage,
      outcome: said ?? (approved ? "allowed" : ""),
    });
  });
}
