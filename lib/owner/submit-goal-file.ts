import { createHash } from "node:crypto";
import { goalFacts, recordDeed } from "../approvals/record-deed";
import type { Dial } from "../model/autonomy";
import type { BuilderChoice } from "../model/builder";
import { type Check, newCriterion } from "../model/criterion";
import { type GoalSummary, isClosed } from "../model/goal";
import type { GoalLimits } from "../model/loop-design";
import { ok, type Result } from "../model/problem";
import { isUndone, lastMove } from "../model/reversal";
import { newTask } from "../model/task";
import { transact } from "../store/database";
import { applyGoalChange, getGoal, insertGoal, listGoals } from "../store/goals";
import { takeLease } from "../store/leases";
import { getProject } from "../store/projects";
import { connectedBuilder } from "../store/settings";
import { readSteps } from "../words/steps/read-steps";
import { resolveCommit } from "../workspace/git";
import type { GoalFile } from "./read-goal-file";
import { resumeGoal } from "./resume-goal";
import { noBuilder, startGoal } from "./start-goal";
import { changeGoal } from "./steer-goal";

/**
 * Starts the goal in a file, or goes back to it if this project has seen the same goal before and it still stands.
 * The lease is taken in the same transaction, so that a running worker does not get there first.
 */
export function submitGoalFile(
  projectId: string,
  file: GoalFile,
  { builder: named, dial, limits }: { builder: BuilderChoice | null; dial: Dial | null; limits?: Partial<GoalLimits> },
): Promise<Result<{ goalId: string }>> {
  const goalFileHash = createHash("sha256").update(JSON.stringify(file)).digest("hex");
  return transact(async () => {
    const [earlier] = await listGoals({ projectId, goalFileHash, take: 1 });
    if (earlier && (await stillStands(earlier))) {
      const set = {
        builder: named ?? earlier.builder,
        dial: dial ?? earlier.dial,
        design: { ...earlier.design, ...limits },
      };
      if (!isClosed(earlier)) await changeGoal(await getGoal(earlier.id), { set });
      if (earlier.state === "stopped" || earlier.state === "blocked") await resumeGoal(earlier.id);
      await takeLease(earlier.id);
      return ok({ goalId: earlier.id });
    }
    if (!named && !(await connectedBuilder())) return noBuilder;

    const criteria = file.criteria.map(({ text, check }, index) => newCriterion(index + 1, text, checkOf(check)));
    // Every given task serves every criterion, which makes them all due after the last. They run in order.
    const tasks = (file.tasks ?? []).map(({ title, files, kind = null, verifier = null }, index) =>
      newTask({
        number: index + 1,
        title,
        files,
        kind,
        verifier,
        dependsOn: Array.from({ length: index }, (_, earlier) => earlier + 1),
        criteria: criteria.map(({ number }) => number),
      }),
    );
    const { id, design } = await insertGoal(projectId, {
      text: file.goal,
      criteria,
      tasks,
      goalFileHash,
      dial,
      builder: named ?? { kind: "connected" },
    });
    await recordDeed({ projectId, goalId: id }, "draft-goal", goalFacts(file.goal));
    await applyGoalChange(id, { set: { design: { ...design, ...limits } } });
    await takeLease(id);
    const started = await startGoal(id);
    return started.ok ? ok({ goalId: id }) : started;
  });
}

function checkOf(given: GoalFile["criteria"][number]["check"]): Check | null {
  if (given?.steps) return { kind: "steps", author: "owner", steps: readSteps(given.steps).lines };
  return given?.command ? { kind: "command", author: "owner", command: given.command, files: [] } : null;
}

/** "Done" is said again only while git still bears it out. */
async function stillStands(goal: GoalSummary): Promise<boolean> {
  const { projectId, state, workspace } = goal;
  if (state === "discarded" || isUndone(goal)) return false;
  if (!workspace || (state !== "done" && state !== "accepted")) return true;
  const { folder } = await getProject(projectId);
  if (state === "accepted") return (await resolveCommit(folder, workspace.target ?? "HEAD")) === lastMove(goal);
  return (await resolveCommit(folder, workspace.branch)) !== null;
}
