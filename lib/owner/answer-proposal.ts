import { type Answer, recordAnswer } from "../approvals/record-answer";
import { limits } from "../model/limits";
import { fail, ok, type Result } from "../model/problem";
import { transact } from "../store/database";
import { findProposal } from "../store/proposals";
import { tooLong } from "./check-text";
import { backToWork, steerGoal } from "./steer-goal";

export function approveProposal(proposalId: string): Promise<Result> {
  return answerProposal(proposalId, { approved: true });
}

export async function declineProposal(proposalId: string, reason = ""): Promise<Result> {
  if (reason.length > limits.hintCharacters) return tooLong("The reason", limits.hintCharacters);
  return answerProposal(proposalId, { approved: false, reason: reason.trim() });
}

/** Answering only records the answer. The engine then comes back to the step that asked. */
function answerProposal(proposalId: string, answer: Answer): Promise<Result> {
  return transact(async () => {
    const proposal = await findProposal(proposalId);
    if (!proposal) return fail("We cannot find that question.", "Go back to Home to see what needs you.");
    if (proposal.state !== "pending") {
      return fail(
        "This has been answered already, or the work has changed since.",
        "Have a look at where the goal is now.",
      );
    }
    return steerGoal(proposal.goalId, ["working", "waiting_user", "done"], async (goal) => {
      await recordAnswer(proposal, goal.projectId, answer);
      return ok({
        set: backToWork,
        events: [{ type: answer.approved ? "approved" : "declined", subject: proposal.subject }],
      });
    });
  });
}
