import { newCriterion } from "../../../domain/goals/criterion";
import { practiceGoal } from "../../../domain/practice";
import { ok, type Result } from "../../../domain/problem";
import { isPractice } from "../../../domain/projects/project";
import { transact } from "../../../store/database/database";
import { insertGoal, listGoals } from "../../../store/goals/goals";
import { listProjects, updateProject } from "../../../store/projects/projects";
import { startGoal } from "../../goals/start-goal";
import { retryProject } from "../retry-project";
import { createProject } from "./create-project";

/** One click: a fresh copy of the practice project, with its goal started. Practice under way is returned to. */
export function startPractice(): Promise<Result<{ goalId: string }>> {
  return transact(async () => {
    for (const project of (await listProjects()).filter(isPractice)) {
      const open = await listGoals({ projectId: project.id, openOnly: true });
      const underWay = open.find(({ builder }) => builder.kind === "practice");
      if (!underWay) continue;
      if (project.state === "failed") await retryProject(project.id);
      return ok({ goalId: underWay.id });
    }
    const project = await createProject({ kind: "starter", starter: "practice", name: practiceGoal.projectName });
    if (!project.ok) return project;
    // So that one click leads all the way to the result.
    await updateProject(project.value.id, { dial: "autopilot" });
    const goal = await insertGoal(project.value.id, {
      text: practiceGoal.text,
      criteria: practiceGoal.criteria.map((text, index) => newCriterion(index + 1, text)),
      builder: { kind: "practice" },
    });
    const started = await startGoal(goal.id);
    return started.ok ? ok({ goalId: goal.id }) : started;
  });
}
