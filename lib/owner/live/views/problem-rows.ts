import { isOurFinding, type ProblemGlance } from "../../../domain/live/live-problem";
import { type FixingGoal, listFixingGoals } from "../../../store/goals/fixing-goals";
import { listNewProblems } from "../../../store/live/live-problems";
import { listLogProblems } from "../../../store/live/lookouts";
import { count } from "../../../wording/count";
import { problemTitle } from "../../../wording/live/problems";
import type { ListRow } from "../../rows";

/** For Home: one row for each live site with problems, however many, and one for each log that cannot be read. */
export async function problemRows(names: Map<string, string>): Promise<ListRow[]> {
  const row = (projectId: string, page: string, status: ListRow["status"]): ListRow => ({
    href: `/projects/${projectId}/${page}`,
    context: names.get(projectId),
    title: "Your live site",
    status,
    scripted: false,
  });
  const open = await listNewProblems(new Date(0));
  const rows: ListRow[] = [];
  for (const projectId of new Set(open.map((problem) => problem.projectId))) {
    const fixing = await listFixingGoals(projectId);
    const [top, ...more] = open.filter((each) => each.projectId === projectId && needsOwner(each, fixing.get(each.id)));
    if (!top) continue;
    const others =
      more.length > 0 ? ` There ${more.length === 1 ? "is" : "are"} ${count(more.length, "more problem")}.` : "";
    const sentence = `${problemTitle(top)}${others} ${nextStep(fixing.get(top.id))}`;
    rows.push(row(projectId, "live#problems", { tone: "bad", label: "Has a problem", sentence }));
  }
  for (const { projectId, problem } of await listLogProblems()) {
    const sentence = `${problem.cause} ${problem.next}`;
    rows.push(row(projectId, "live/settings", { tone: "attention", label: "Needs a fix", sentence }));
  }
  return rows;
}

/** What we see for ourselves stays until it is gone. A report is in hand once its goal runs, unless it outlives the fix. */
function needsOwner(problem: ProblemGlance, goal: FixingGoal | undefined): boolean {
  if (isOurFinding(problem) || !goal || goal.isDraft) return true;
  return goal.accepted && problem.lastAt > goal.updatedAt;
}

function nextStep(goal: FixingGoal | undefined): string {
  if (!goal) return "Draft a goal to fix it, or say that it is no problem.";
  if (goal.isDraft) return "Start the goal that is drafted for it, or say that it is no problem.";
  return goal.accepted ? "A fix is in your app. Publish it, or draft a new goal." : "A goal to fix it is under way.";
}
