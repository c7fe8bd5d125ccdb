import { fail, ok, type Result } from "../../domain/problem";
import { isPractice, type Project } from "../../domain/projects/project";
import { probeSandbox } from "../../sandbox/walls/probe-sandbox";
import { listGoals } from "../../store/goals/goals";

/** Gives whether there is a sandbox. With none, only the practice script's own code runs without the owner's consent. */
export async function mayRun(project: Project | null): Promise<Result<boolean>> {
  const { present, sentence, fix, details } = await probeSandbox();
  if (present || project?.unconfinedConsent) return ok(present);
  if (project && isPractice(project)) {
    const started = (await listGoals({ projectId: project.id })).filter(({ workspace }) => workspace);
    if (started.every(({ builder }) => builder.kind === "practice")) return ok(false);
  }
  return fail(sentence, fix?.sentence ?? "See what this computer needs in Settings.", {
    remedy: "computer",
    details: [fix?.command, details].filter(Boolean).join("\n"),
  });
}
