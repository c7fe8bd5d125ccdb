import path from "node:path";
import type { Project } from "../../domain/projects/project";
import { relinkCopies } from "../../git/copies/relink-copies";
import { sharedGitFolder } from "../../git/copies/working-copy";
import { recordDeed } from "../../policy/approvals/record-deed";
import { isWithin } from "../../sandbox/is-within";
import { listGoals, setGoalPlaces } from "../../store/goals/goals";
import { updateProject } from "../../store/projects/projects";
import { resumeGoal } from "../goals/resume-goal";

/** Has a project and its goals go on in the folder that it was moved to. Call it in a transaction. */
export async function followFolder(project: Project, folder: string): Promise<void> {
  const { id, folder: old, gateSettings, live } = project;
  const moved = (place: string): string =>
    isWithin(old, place) ? path.join(folder, path.relative(old, place)) : place;
  const gitFolder = await sharedGitFolder(folder);
  const goals = await listGoals({ projectId: id });
  await relinkCopies(gitFolder, [path.join(old, ".git"), ...goals.flatMap((goal) => goal.workspace?.gitFolder ?? [])]);

  if (folder !== old) await recordDeed({ projectId: id, goalId: null }, "move-project", { from: old, to: folder });
  await updateProject(id, {
    folder,
    gateSettings: { ...gateSettings, semgrepRules: gateSettings.semgrepRules.map(moved) },
    live: { ...live, logFile: live.logFile && moved(live.logFile) },
    // Getting it ready may have failed since, for want of the folder.
    ...(project.spec && { state: "ready", problem: null }),
  });
  for (const goal of goals) {
    const { workspace, landing } = goal;
    await setGoalPlaces(goal, {
      workspace: workspace && { ...workspace, gitFolder },
      landing: landing && { ...landing, folder: landing.folder && moved(landing.folder) },
    });
    const waitsForFolder = goal.state === "blocked" && goal.problem?.next.includes(old);
    if (waitsForFolder) await resumeGoal(goal.id);
  }
}
