import { criterionStatus } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { tries, workingTime } from "../amounts";
import { capitalised, count } from "../count";
import { spendSentence } from "./spend";

/** What a goal that has stopped has to show for itself. Why it stopped is its problem's to say. */
export function stopReport(goal: Goal): { achieved: string; cost: string } {
  const made = goal.attempts.length;
  const effort = `It took ${made > 0 ? `${tries(made)} and ` : ""}${workingTime(goal.workedMs)} of work.`;
  return { achieved: achieved(goal), cost: `${spendSentence(goal.usage)} ${effort}` };
}

function achieved(goal: Goal): string {
  const kept = goal.tasks.filter(({ state }) => state === "kept").length;
  if (kept === 0) {
    return goal.attempts.length > 0
      ? "No step has passed its checks yet. The last try is still in the builder’s copy."
      : "Nothing has been built yet. Your goal and its list are saved.";
  }
  const statuses = activeCriteria(goal).map(criterionStatus);
  const proven = statuses.filter((status) => status === "proven").length;
  const saved = `${capitalised(count(kept, "finished step is", "finished steps are"))} saved in the builder’s copy.`;
  return `${saved} Proven so far: ${proven} of ${statuses.length} on your list.`;
}
