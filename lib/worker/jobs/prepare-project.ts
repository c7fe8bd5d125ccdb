import { existsSync } from "node:fs";
import { findSpec } from "../../checkout/spec/find-spec";
import { fail, ok, type Result, unexpected } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { gitFrom } from "../../git/git";
import { cloneProject } from "../../git/history/clone-project";
import { startHistory } from "../../git/history/start-history";
import { copyStarter } from "../../owner/projects/new/copy-starter";
import { markFolder } from "../../owner/projects/new/recognise-folder";
import { listToSave } from "../../release/online/list-to-save";
import { findProject, updateProject } from "../../store/projects/projects";

/** Fetches the project if it is not here yet, makes sure that it has a history, and says what is in it. */
export async function prepareProject(projectId: string): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (!project) return ok();
  const result = await getReady(project).catch(unexpected);
  if (!result.ok) await updateProject(projectId, { state: "failed", problem: result.problem });
  return result;
}

async function getReady({ id, folder, source, setUp }: Project): Promise<Result> {
  if ((await gitFrom("/", ["--version"])).exitCode !== 0) {
    return fail(
      "This computer does not have Git, which keeps your app's history.",
      "Install it as Settings shows, then try again.",
      {
        remedy: "computer",
      },
    );
  }
  if (!existsSync(folder)) {
    if (source.kind === "folder" || source.kind === "zip")
      return fail("We cannot find this project's folder.", `Put it back at ${folder}, then try again.`);
    const fetched =
      source.kind === "git"
        ? await cloneProject(source.address, folder)
        : ok(await copyStarter(source.starter, folder));
    if (!fetched.ok) return fetched;
  }
  const started = await startHistory(folder, listToSave);
  if (!started.ok) return started;
  await markFolder({ id, folder });
  return ok(await updateProject(id, { state: "ready", problem: null, spec: await findSpec(folder, setUp) }));
}
