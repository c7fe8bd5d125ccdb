import { alsoChangedIn, isOfDatabase } from "../../domain/goals/also-changed";
import { criterionStatus, isByEye } from "../../domain/goals/criterion";
import { activeCriteria, type GoalSummary } from "../../domain/goals/goal";
import { uncoveredWishes } from "../../domain/goals/words/uncovered-wishes";
import { capitalised, count } from "../count";
import { standInsOf } from "./proven-words";

/** What finished work amounts to. "Everything" is said only when the list covers the goal, and all of it is proven. */
export function provenSentence(goal: GoalSummary): string {
  const statuses = activeCriteria(goal).map(criterionStatus);
  const proven = statuses.filter((status) => status === "proven").length;
  const alreadyTrue = statuses.filter((status) => status === "already-true").length;
  const byEye = statuses.filter((status) => status === "for-owner").length;
  const left = goal.criteria.filter(({ givenUp }) => givenUp).length;
  const uncovered = uncoveredWishes(goal).length;
  const standIns = activeCriteria(goal).filter(
    (each) => criterionStatus(each) === "proven" && standInsOf(each).length > 0,
  ).length;
  const changes = alsoChangedIn(goal.finalCheck?.verdicts ?? []);
  const unasked = changes.filter((finding) => !isOfDatabase(finding)).length;

  const opening =
    proven === statuses.length && left + uncovered === 0
      ? "Everything you asked for is proven"
      : `${capitalised(count(proven, "thing is", "things are"))} proven`;
  const how = standIns === 0 ? "" : standIns === proven ? " with a stand-in" : `, ${standIns} of them with a stand-in`;
  const already = alreadyTrue > 0 && left === 0 ? `, and ${count(alreadyTrue, "was", "were")} true already` : "";
  return [
    (proven > 0 || byEye === 0) && `${opening}${how}${already}.`,
    left > 0 && `You chose to leave out ${count(left, "other")}.`,
    byEye > 0 &&
      (goal.state === "done"
        ? `${capitalised(count(byEye, "thing is", "things are"))} for you to judge.`
        : `You judged ${count(byEye, "thing")} by eye.`),
    uncovered > 0 &&
      `${capitalised(count(uncovered, "wish in your goal is", "wishes in your goal are"))} not on your list.`,
    unasked > 0 && `The work also made changes that you did not ask for, in ${count(unasked, "place")}.`,
    changes.length > unasked && "It needs a change to your live database.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function needsLook(goal: GoalSummary): boolean {
  const changes = alsoChangedIn(goal.finalCheck?.verdicts ?? []);
  return activeCriteria(goal).some(isByEye) || changes.some((finding) => !isOfDatabase(finding));
}
