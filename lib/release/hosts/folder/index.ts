import { fail, type Result } from "../../../domain/problem";
import type { Project } from "../../../domain/projects/project";
import { locateFolder } from "../../../git/folder/locate-folder";
import type { Host, HostOrder } from "../host";
import { pagesFolder } from "../pages-folder";
import { halfChanged } from "./change-served-folder";
import { checkServedFolder } from "./check-served-folder";
import { type FolderOrder, planFolder, publishToFolder, theirsInTheWay } from "./publish-to-folder";

export const folder: Host = {
  id: "folder",
  label: "A folder",
  hint: "For a server that shows the files in a folder that this computer can reach.",
  fields: [
    {
      name: "to",
      label: "Folder that your server shows",
      hint: "We ask before we replace a file that we did not put there.",
      check: findServedFolder,
    },
    pagesFolder,
  ],
  takesOtherSecrets: false,
  takes: "pages",
  runs: ["files"],
  whyNoServer: "A folder only holds files",
  waitSeconds: 0,
  commandDetails: ({ to }) => `copy the pages to ${to}`,
  async getReady(order) {
    const planned = await planFolder(folderOrder(order));
    if (!planned.ok) return { problem: planned.problem };
    const { inTheWay, found } = planned.value;
    return inTheWay.length > 0 ? { problem: theirsInTheWay.problem, stoppedBy: inTheWay } : { leftThere: found.edited };
  },
  async send(order) {
    const copied = await publishToFolder(folderOrder(order));
    if (copied.ok) return { ending: "done", output: "" };
    const { problem } = copied;
    return { ending: "failed", output: problem.details ?? "", problem, sentNothing: problem.cause !== halfChanged };
  },
};

function folderOrder({ projectId, site, answers, allowed }: HostOrder): FolderOrder {
  return { projectId, site, to: answers.to ?? "", allowed };
}

async function findServedFolder(given: string, project: Project): Promise<Result<string>> {
  const located = await locateFolder(given);
  if (!located.ok) return fail(located.problem.cause, "Check the spelling, or make that folder first.");
  const usable = await checkServedFolder(located.value, project.id);
  return usable.ok ? located : usable;
}
