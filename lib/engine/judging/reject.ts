import { blocks, brokenPromiseIn } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import { both, type GoalChange } from "../../domain/goals/goal-change";
import type { Attempt } from "../../domain/goals/task";
import { required } from "../step";
import { cannotContinue } from "../stops";
import { failureSignature } from "../supervision/breaker";

/** Sends the latest attempt back. `declinedProposal` is a no from the owner that the attempt ran into. */
export function reject(goal: Goal, attempt: Attempt, declinedProposal: string | null = null): GoalChange {
  const { headline } = brokenPromiseIn(attempt.verdicts) ?? required(attempt.verdicts.find(blocks), "failure");
  const signature = failureSignature(attempt.verdicts);
  const repeat = signature === goal.attempts.at(-2)?.signature;
  // Its checks show the owner where it stopped. The commands' results are long, and only kept work needs them.
  const results = attempt.results && { ...attempt.results, commands: {} };
  const rejected: GoalChange = {
    attempt: { ...attempt, state: "rejected", signature, results },
    events: [{ type: "rejected", attempt: attempt.number, headline, repeat }],
  };
  if (declinedProposal && repeat) return both(rejected, cannotContinue({ builderSaid: null, declinedProposal }));
  // Models fill in optional fields with "N/A", so their word alone counts only once the failure has come back.
  const { stuck } = attempt;
  return stuck && (stuck.declinedProposal || repeat) ? both(rejected, cannotContinue(stuck)) : rejected;
}
