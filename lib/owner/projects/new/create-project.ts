import path from "node:path";
import { fail, ok, type Result } from "../../../domain/problem";
import type { Project, StarterId } from "../../../domain/projects/project";
import { recordDeed } from "../../../policy/approvals/record-deed";
import { transact } from "../../../store/database/database";
import { enqueueJob } from "../../../store/jobs";
import { findProject, getProject, insertProject, projectNames } from "../../../store/projects/projects";
import { checkProjectName } from "../../goals/draft/check-text";
import { followFolder } from "../follow-folder";
import { freeFolder } from "../free-folder";
import { locateAppFolder } from "./locate-app-folder";
import { parseGitAddress } from "./parse-git-address";
import type { SentZip } from "./receive-zip";
import { markFolder, recogniseFolder } from "./recognise-folder";
import { recordZip, zipAt } from "./record-zip";

export type NewProject =
  /** `path` may also name a zip file. */
  | { kind: "folder"; path: string }
  | { kind: "zip"; zip: SentZip }
  | { kind: "git"; address: string }
  | { kind: "starter"; starter: StarterId; name: string };

/** Runs `write` as one transaction. Slow work, such as unpacking, is done before it. */
export type Recording = (write: () => Promise<Project>) => Promise<Result<Project>>;

export const projectNotFound = fail("We cannot find that project.", "Go back to Home to see your projects.");

/** Records the project, and leaves it to the worker to get it ready. A folder that we know gives its project back. */
export function createProject(request: NewProject): Promise<Result<Project>> {
  return addProject(request, (write) =>
    transact(async () => {
      const project = await audited(write);
      if (project.state !== "ready") await enqueueJob({ kind: "prepare-project", projectId: project.id });
      return ok(project);
    }),
  );
}

/** The first half of `createProject`, for a caller that gets the project ready itself. */
export function recordProject(request: NewProject): Promise<Result<Project>> {
  return addProject(request, async (write) => ok(await transact(() => audited(write))));
}

/** A folder or a zip that we know gives its project back, which adds nothing. */
async function audited(write: () => Promise<Project>): Promise<Project> {
  const known = await projectNames();
  const project = await write();
  const facts = { project: project.name, folder: project.folder };
  if (!known.has(project.id)) await recordDeed({ projectId: project.id, goalId: null }, "add-project", facts);
  return project;
}

async function addProject(request: NewProject, record: Recording): Promise<Result<Project>> {
  const inHome = (name: string, source: Project["source"]): Promise<Result<Project>> =>
    record(async () => insertProject({ name, folder: await freeFolder(name), source }));

  switch (request.kind) {
    case "folder": {
      const zip = await zipAt(request.path);
      return zip ? recordZip(zip, record) : recordFolder(request.path, record);
    }
    case "zip":
      return recordZip(request.zip, record);
    case "git": {
      const parsed = parseGitAddress(request.address);
      return parsed.ok ? inHome(parsed.value.name, { kind: "git", address: parsed.value.address }) : parsed;
    }
    case "starter": {
      const name = checkProjectName(request.name);
      return name.ok ? inHome(name.value, { kind: "starter", starter: request.starter }) : name;
    }
  }
}

async function recordFolder(typed: string, record: Recording): Promise<Result<Project>> {
  const located = await locateAppFolder(typed);
  if (!located.ok) return located;
  const folder = located.value;
  const known = await recogniseFolder(folder);
  const recorded = await record(async () => {
    const here = await findProject({ folder });
    if (here) return here;
    if (!known) return insertProject({ name: path.basename(folder), folder, source: { kind: "folder" } });
    await followFolder(known, folder);
    return getProject(known.id);
  });
  if (recorded.ok) await markFolder(recorded.value);
  return recorded;
}
