import { existsSync } from "node:fs";
import { checkFolder } from "../../check-up/check-folder";
import { runSettingsOf } from "../../checkout/order-for";
import { actions } from "../../domain/actions/action-table";
import type { Verdict } from "../../domain/gates/verdict";
import { fail, ok, type Result, unexpected } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { act } from "../../policy/approvals/act";
import { inHome } from "../../store/paths";
import { findCheckUp, updateCheckUp } from "../../store/projects/check-ups";
import { savePicture } from "../../store/projects/pictures";
import { findProject } from "../../store/projects/projects";

/** One that is cut short stays `running`, and the next worker begins it again. */
export async function runCheckUp(projectId: string, shutdown: AbortSignal): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (!project || (await findCheckUp(projectId))?.state !== "running") return ok();
  const result = await examine(project, shutdown).catch(unexpected);
  if (shutdown.aborted) return ok();
  await updateCheckUp(
    projectId,
    result.ok ? { state: "finished", verdicts: result.value } : { state: "failed", problem: result.problem },
  );
  return ok();
}

async function examine(project: Project, signal: AbortSignal): Promise<Result<Verdict[]>> {
  const { id: projectId, folder, gateSettings, unconfinedConsent } = project;
  if (!existsSync(folder))
    return fail("We cannot find your app’s folder.", `Put it back at ${folder}, then check again.`);
  const action = { actionId: actions.runSecurityAudit.id, projectId, goalId: null, payload: { checkUp: true } };
  const acted = await act({ ...action, actor: "owner" }, () =>
    checkFolder({
      folder,
      settings: gateSettings,
      project: runSettingsOf(project),
      cache: inHome("cache", projectId),
      unconfinedConsent,
      keepPicture: (picture) => savePicture({ projectId, goalId: null }, picture),
      signal,
      onInstallService: () => updateCheckUp(projectId, { state: "installing" }),
      onProgress: (verdicts) => updateCheckUp(projectId, { state: "running", verdicts }),
    }),
  );
  if (acted.status === "done") return acted.value;
  return fail("Your rules say never to look for safety gaps.", "Change that rule, then try again.", {
    remedy: "rules",
  });
}
