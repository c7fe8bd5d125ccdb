import { actions } from "../domain/actions/action-table";
import { isInApp } from "../domain/goals/reversal";
import { isOurFinding } from "../domain/live/live-problem";
import type { LessonSource, Teaching } from "../domain/projects/lesson";
import { actIfAuto } from "../policy/approvals/act";
import { listFixingGoals } from "../store/goals/fixing-goals";
import { listLiveProblems, markLiveProblem } from "../store/live/live-problems";
import { addLessons } from "../store/projects/lessons";
import { liveLessons } from "../wording/live/lessons";
import type { ReleaseContext } from "./context";
import { goalsReleased } from "./goals-released";
import { observeLog } from "./observe/observe-log";

/** A problem counts as fixed, and teaches, only once its goal is live and it has stayed away for the whole watch. */
export async function learnFromKept({ release, project }: ReleaseContext): Promise<void> {
  await observeLog(project);
  const released = (await goalsReleased(project, release.plan)).filter(({ goal }) => isInApp(goal));
  const fixing = await listFixingGoals(project.id);
  for (const problem of await listLiveProblems(project.id)) {
    const goalId = fixing.get(problem.id)?.goalId;
    const stayedAway = isOurFinding(problem)
      ? problem.state === "gone"
      : problem.state === "open" && problem.lastAt.getTime() < (release.progress.published?.at ?? 0);
    if (!goalId || !stayedAway || !released.some(({ goal }) => goal.id === goalId)) continue;
    await markLiveProblem(project.id, problem.id, { state: "fixed" });
    await teach(project.id, { goalId }, problem.kind);
  }
}

/** That the site recovered shows that the fault lay in the release, but not in which part of it. */
export async function learnFromRollBack({ release, project }: ReleaseContext): Promise<void> {
  const [worst] = release.progress.after?.worse ?? [];
  const goalIds = (await goalsReleased(project, release.plan)).map(({ goal }) => goal.id);
  if (worst) await teach(project.id, { goalId: null, release: { id: release.id, goalIds } }, worst.kind);
}

async function teach(
  projectId: string,
  from: Pick<LessonSource, "goalId" | "release">,
  kind: keyof typeof liveLessons,
): Promise<void> {
  const teaching: Teaching = {
    cause: `live-site/${kind}`,
    gate: "live-site",
    title: "Your live site",
    advice: liveLessons[kind],
    source: { ...from, tries: [], files: [] },
  };
  const payload = { lessons: [teaching.cause] };
  await actIfAuto({ actionId: actions.writeLessons.id, actor: "engine", projectId, goalId: from.goalId, payload }, () =>
    addLessons(projectId, [teaching]),
  );
}
