import { createHash } from "node:crypto";
import type { Dial } from "../model/autonomy";
import type { BuilderChoice } from "../model/builder";
import { newCriterion } from "../model/criterion";
import { isClosed } from "../model/goal";
import { ok, type Result } from "../model/problem";
import { newTask } from "../model/task";
import { transact } from "../store/database";
import { applyGoalChange, insertGoal, listGoals } from "../store/goals";
import { takeLease } from "../store/leases";
import { connectedBuilder } from "../store/settings";
import type { GoalFile } from "./read-goal-file";
import { resumeGoal } from "./resume-goal";
import { noBuilder, startGoal } from "./start-goal";

/**
 * Starts the goal in a file, or goes back to it if this project has seen the same goal before and did not discard it.
 * The lease is taken in the same transaction, so that a running worker does not get there first.
 */
export function submitGoalFile(
  projectId: string,
  file: GoalFile,
  { builder: named, dial }: { builder: BuilderChoice | null; dial: Dial | null },
): Promise<Result<{ goalId: string }>> {
  const goalFileHash = createHash("sha256").update(JSON.stringify(file)).digest("hex");
  return transact(async () => {
    const [earlier] = await listGoals({ projectId, goalFileHash, take: 1 });
    if (earlier && earlier.state !== "discarded") {
      const set = { builder: named ?? earlier.builder, dial: dial ?? earlier.dial };
      if (!isClosed(earlier)) await applyGoalChange(earlier.id, { set });
      if (earlier.state === "stopped" || earlier.state === "blocked") await resumeGoal(earlier.id);
      await takeLease(earlier.id);
      return ok({ goalId: earlier.id });
    }
    if (!named && !(await connectedBuilder())) return noBuilder;

    const criteria = file.criteria.map(({ text, check }, index) =>
      newCriterion(index + 1, text, check?.command ? { author: "owner", command: check.command, files: [] } : null),
    );
    // Every given task serves every criterion, which makes them all due after the last.
    const tasks = (file.tasks ?? []).map(({ title, files, kind = null, verifier = null }, index) =>
      newTask({ number: index + 1, title, files, kind, verifier, criteria: criteria.map(({ number }) => number) }),
    );
    const { id } = await insertGoal(projectId, {
      text: file.goal,
      criteria,
      tasks,
      goalFileHash,
      dial,
      builder: named ?? { kind: "connected" },
    });
    await takeLease(id);
    const started = await startGoal(id);
    return started.ok ? ok({ goalId: id }) : started;
  });
}
