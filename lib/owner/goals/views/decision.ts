import type { Proposal } from "../../../domain/goals/proposal";
import { findProposal } from "../../../store/goals/proposals";
import type { Tone } from "../../../wording/activity/event-sentence";
import { whenWords } from "../../when-words";
import { type GoalView, viewGoal } from "./goal";

/** `said` is the owner's own reason, or the option that they chose. */
export type Settled = { tone: Tone; label: string; sentence: string; said: string | null };

export type DecisionView = GoalView & { proposal: Proposal; asked: string; settled: Settled | null };

export async function viewDecision(proposalId: string): Promise<DecisionView | null> {
  const proposal = await findProposal(proposalId);
  const view = proposal && (await viewGoal(proposal.goalId));
  return view && { ...view, proposal, asked: whenWords(proposal.createdAt), settled: howSettled(proposal) };
}

function howSettled({ state, subject, reason: said }: Proposal): Settled | null {
  switch (state) {
    case "pending":
      return null;
    case "approved":
    case "used": {
      const sentence = subject.kind === "choice" ? "You made your choice." : "You said yes to this.";
      return { tone: "good", label: "Answered", sentence, said };
    }
    case "declined":
    case "heeded":
      return { tone: "neutral", label: "Answered", sentence: "You said no to this.", said };
    case "withdrawn":
      return {
        tone: "neutral",
        label: "No longer asked",
        sentence: "The work has changed since we asked, so this no longer needs an answer.",
        said: null,
      };
  }
}
