import { goalStateSchema, isClosed } from "../../../domain/goals/goal";
import { limits } from "../../../domain/goals/limits";
import type { Proposal } from "../../../domain/goals/proposal";
import { fail, ok, type Result } from "../../../domain/problem";
import { approveShownFiles } from "../../../policy/approvals/file-approvals";
import { type OwnerAnswer, recordAnswer } from "../../../policy/approvals/record-answer";
import { transact } from "../../../store/database/database";
import { findProposal } from "../../../store/goals/proposals";
import { tooLong } from "../../../wording/typed/too-long";
import { backToWork, steerGoal } from "../steer-goal";

/** For a business choice, `choice` is one of its options. Without it, the recommended one is taken. */
export function approveProposal(proposalId: string, choice?: string): Promise<Result> {
  return withPendingProposal(proposalId, async (proposal) => {
    const { subject } = proposal;
    if (subject.kind !== "choice") return answer(proposal, { approved: true, said: null });
    const wanted = choice ?? subject.recommended;
    const chosen = subject.options.includes(wanted) ? wanted : subject.options.find((option) => same(option, wanted));
    if (!chosen)
      return fail("That is not one of the answers on offer.", `Pick one of these: ${subject.options.join("; ")}`);
    return answer(proposal, { approved: true, said: chosen });
  });
}

/** The reason reaches the builder's next brief. */
export async function declineProposal(proposalId: string, reason = ""): Promise<Result> {
  if (reason.length > limits.hintCharacters) return tooLong("The reason", limits.hintCharacters);
  return withPendingProposal(proposalId, (proposal) =>
    answer(proposal, { approved: false, said: reason.trim() || null }),
  );
}

/** Looking and acting are one transaction, so a double click, a second tab or a stale page acts once at most. */
export function withPendingProposal(proposalId: string, use: (proposal: Proposal) => Promise<Result>): Promise<Result> {
  return transact(async () => {
    const proposal = await findProposal(proposalId);
    if (!proposal) return fail("We cannot find that question.", "Go back to Home to see what needs you.");
    if (proposal.state === "pending") return use(proposal);
    return fail(
      "This has been answered already, or the work has changed since.",
      "Have a look at where the goal is now.",
    );
  });
}

/** Answering only records the answer. The engine then comes back to the step that asked. */
function answer(proposal: Proposal, given: OwnerAnswer): Promise<Result> {
  const { subject } = proposal;
  return steerGoal(proposal.goalId, goalStateSchema.options, async (goal) => {
    await recordAnswer(proposal, goal.projectId, given);
    if (given.approved && "reserved" in subject) {
      // Where a file made the question its own, this answer is already that file's.
      const others = subject.reserved.filter(({ path }) => path !== proposal.payload.path);
      await approveShownFiles(proposal, goal.projectId, others);
    }
    const set = isClosed(goal) ? ({ phase: "tidying" } as const) : backToWork;
    return ok({ set, events: [{ type: given.approved ? "approved" : "declined", subject }] });
  });
}

/** A form sends line ends its own way, and a terminal has its own letter case. */
function same(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) => text.replace(/\s+/g, " ").trim().toLowerCase());
  return first === second;
}
