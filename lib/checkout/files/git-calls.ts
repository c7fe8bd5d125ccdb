import { placeFile } from "../../git/copies/inside";
import { ignoreLeftovers, restoreTracked, revertFiles, shareIgnored } from "../../git/copies/snapshot";
import { clearStaleLock, copyExists, isStillLinked } from "../../git/copies/working-copy";
import { gitHistory } from "../../git/git-history";
import { replayOnto } from "../../git/history/goal-branch";
import { workingCopyAt } from "../../store/home/copy-folders";
import type { Checkout, CheckoutOrder } from "../checkout";
import { filesOnDisk } from "./files-on-disk";

type GitCalls = Pick<
  Checkout,
  | "files"
  | "history"
  | "reopen"
  | "restoreTracked"
  | "revertFiles"
  | "replay"
  | "ignoreLeftovers"
  | "ignoreLeftoversOf"
  | "writeOwnFile"
>;

/** The calls of a checkout that only touch its files, and keep nothing in memory. */
export function gitCalls({ root, project, ownFiles = [] }: CheckoutOrder): GitCalls {
  const copy = workingCopyAt(root);
  return {
    files: filesOnDisk(copy.folder, project.sharedFiles),
    history: gitHistory(copy.folder),
    async reopen() {
      const isLinked = await isStillLinked(copy);
      if (isLinked) await clearStaleLock(copy);
      return isLinked;
    },
    restoreTracked: (tree) => restoreTracked(copy, tree),
    revertFiles: (files) => revertFiles(copy, files),
    replay: (commits, tip) => replayOnto(copy, commits, tip),
    ignoreLeftovers: () => ignoreLeftovers(copy),
    ignoreLeftoversOf: (other) => shareIgnored(workingCopyAt(other), copy),
    async writeOwnFile(file, content) {
      if (copyExists(copy)) await placeFile(ownFiles.includes(file) ? copy.folder : root, file, content);
    },
  };
}
