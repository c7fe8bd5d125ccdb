import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { fail, ok, type Result } from "../model/problem";
import type { Project, StarterId } from "../model/project";
import { isWithin } from "../sandbox/is-within";
import { transact } from "../store/database";
import { enqueueJob } from "../store/jobs";
import { homeFolder } from "../store/paths";
import { findProject, insertProject } from "../store/projects";
import { slug } from "../words/slug";
import { checkProjectName } from "./check-text";
import { locateFolder } from "./locate-folder";
import { parseGitAddress } from "./parse-git-address";

export type NewProject =
  | { kind: "folder"; path: string }
  | { kind: "git"; address: string }
  | { kind: "starter"; starter: StarterId; name: string };

type Described = Pick<Project, "name" | "folder" | "source">;

export const projectNotFound = fail("We cannot find that project.", "Go back to Home to see your projects.");

/** Records the project, and leaves it to the worker to get it ready. A folder that we know gives its project back. */
export async function createProject(request: NewProject): Promise<Result<Project>> {
  return transact(async () => {
    const project = await recordProject(request);
    if (project.ok && project.value.state !== "ready")
      await enqueueJob({ kind: "prepare-project", projectId: project.value.id });
    return project;
  });
}

/** The first half of `createProject`, for a caller that gets the project ready itself. */
export function recordProject(request: NewProject): Promise<Result<Project>> {
  return transact(async () => {
    const described = await describe(request);
    if (!described.ok) return described;
    return ok((await findProject({ folder: described.value.folder })) ?? (await insertProject(described.value)));
  });
}

async function describe(request: NewProject): Promise<Result<Described>> {
  if (request.kind === "folder") return describeFolder(request.path);
  if (request.kind === "git") {
    const parsed = parseGitAddress(request.address);
    if (!parsed.ok) return parsed;
    const { name, address } = parsed.value;
    return ok({ name, folder: await freeFolder(name), source: { kind: "git", address } });
  }
  const name = checkProjectName(request.name);
  if (!name.ok) return name;
  return ok({
    name: name.value,
    folder: await freeFolder(name.value),
    source: { kind: "starter", starter: request.starter },
  });
}

async function describeFolder(typed: string): Promise<Result<Described>> {
  const located = await locateFolder(typed);
  if (!located.ok) return located;
  const folder = located.value;
  if (isWithin(folder, os.homedir())) {
    return fail("That folder holds much more than one app.", "Choose the folder of the app itself.");
  }
  if (isWithin(folder, await realpath(homeFolder()))) {
    return fail(
      "That folder holds Wheelhouse's own records, which a builder must never see.",
      "Choose the folder of the app itself.",
      {
        details: `Wheelhouse's home is ${homeFolder()}. WHEELHOUSE_HOME moves it.`,
      },
    );
  }
  return ok({ name: path.basename(folder), folder, source: { kind: "folder" } });
}

async function freeFolder(name: string): Promise<string> {
  const base = path.join(await realpath(homeFolder()), "projects", slug(name) || "project");
  for (let number = 1; ; number++) {
    const folder = number === 1 ? base : `${base}-${number}`;
    if (!existsSync(folder) && !(await findProject({ folder }))) return folder;
  }
}
