import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import path from "node:path";
import { homeFolder } from "../../store/paths";
import { findProject } from "../../store/projects/projects";
import { slug } from "../../wording/slug";

/** A place in the home for a project that brings no folder. Ask in the transaction that records it. */
export async function freeFolder(name: string): Promise<string> {
  const base = path.join(await realpath(homeFolder()), "projects", slug(name) || "project");
  for (let number = 1; ; number++) {
    const folder = number === 1 ? base : `${base}-${number}`;
    if (!existsSync(folder) && !(await findProject({ folder }))) return folder;
  }
}
