import { existsSync } from "node:fs";
import { act } from "../approvals/act";
import { runSettingsOf } from "../checkout/order-for";
import { checkFolder } from "../loop/check-up/check-folder";
import { fail, ok, type Result, unexpected } from "../model/problem";
import type { Project } from "../model/project";
import type { Verdict } from "../model/verdict";
import { actions } from "../policy/action-table";
import { findCheckUp, updateCheckUp } from "../store/check-ups";
import { inHome } from "../store/paths";
import { savePicture } from "../store/pictures";
import { findProject } from "../store/projects";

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
