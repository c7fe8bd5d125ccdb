import path from "node:path";
import { chooseBuilder } from "../../lib/agents/choose-builder";
import { once } from "../../lib/domain/once";
import { emptySpec } from "../../lib/domain/projects/app-spec";
import { computerInMemory, mainBranch } from "../../lib/engine/in-memory/computer-in-memory";
import { goalCopy } from "../../lib/store/home/copy-folders";
import { insertProject, updateProject } from "../../lib/store/projects/projects";
import { pretendShell } from "./pretend-shell";
import { settleWith } from "./settle";
import { siteOptions } from "./site";
import { createHome, goalStarters } from "./world";

/**
 * The site of `createSite`, on a computer in memory: no git, sandbox or browser, and its folder does not exist. The engine's
 * steps, the gates, the tools, the built-in builder and the database are real.
 */
export async function createSiteInMemory(given: Parameters<typeof siteOptions>[0] = {}) {
  const { files, script, goal, dial = "autopilot" } = siteOptions(given);
  const home = await createHome(script);
  const computer = computerInMemory(new Map(Object.entries(files)), pretendShell);
  settleWith({ computer, chooseBuilder });

  const project = once(async () => {
    const { id } = await insertProject({
      name: "shop",
      folder: path.join(home.root, "shop"),
      source: { kind: "folder" },
    });
    await updateProject(id, { state: "ready", spec: emptySpec, dial });
    return id;
  });
  const tipOf = (branch = mainBranch) => computer.branches.get(branch);
  const filesOn = (branch?: string) => computer.stored.filesAt(tipOf(branch));
  return {
    ...home,
    ...goalStarters(project, goal),
    project,
    tipOf,
    filesOn,
    read: (file: string) => filesOn().get(file),
    has: (file: string) => filesOn().has(file),
    /** Whether the builder's copy for this goal holds the file. */
    inCopy: ({ id }: { id: string }, file: string) => computer.copies.get(goalCopy(id).root).files.has(file),
    countCopies: () => [...computer.copies.values()].filter(({ head }) => head !== null).length,
  };
}
