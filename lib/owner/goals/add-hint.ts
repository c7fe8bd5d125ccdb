import { isClosed } from "../../domain/goals/goal";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import { transact } from "../../store/database/database";
import { findGoal } from "../../store/goals/goals";
import { tooLong } from "../../wording/typed/too-long";
import { refuseKey } from "./draft/check-text";
import { resumeGoal, spentCapOf } from "./resume-goal";
import { changeGoal, goalNotFound, outOfDate } from "./steer-goal";

/**
 * The hint reaches the next try, and the try under way goes on. A goal that had stopped carries on with it. If no try
 * follows, the finished work says so, and offers `passOnWords`.
 */
export async function addHint(goalId: string, typed: string): Promise<Result> {
  const text = typed.replace(/\r\n?/g, "\n").trim();
  if (text === "") return fail("The hint is empty.", "Type what the builder should know.");
  if (text.length > limits.hintCharacters) return tooLong("The hint", limits.hintCharacters);
  const refusal = refuseKey(text);
  if (refusal) return refusal;
  return transact(async () => {
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    if (isClosed(goal)) return outOfDate;
    if (goal.hints.length >= limits.hints)
      return fail(`A goal can have up to ${limits.hints} hints.`, "Carry on without one, or start a new goal.");
    await changeGoal(goal, { set: { hints: [...goal.hints, text] }, events: [{ type: "hint-added", text }] });
    const resumes = (goal.state === "stopped" || goal.state === "blocked") && !spentCapOf(goal);
    return resumes ? resumeGoal(goalId) : ok();
  });
}
