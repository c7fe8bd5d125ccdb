import { once } from "../../domain/once";
import { ok } from "../../domain/problem";
import type { AppSpec } from "../../domain/projects/app-spec";
import { withCommands } from "../../domain/projects/part-commands";
import { placeFile } from "../../git/copies/inside";
import { restore, snapshot } from "../../git/copies/snapshot";
import { copyExists, createCopy, removeCopy, sharedGitFolder } from "../../git/copies/working-copy";
import { workingCopyAt } from "../../store/home/copy-folders";
import type { Checkout, CheckoutOrder } from "../checkout";
import { findSpec } from "../spec/find-spec";
import { followWork } from "../spec/follow-work";
import { withOwnersSettings } from "../spec/with-owners-settings";
import { removeFolder } from "../with-throw-away-folder";
import { layOutApart } from "./lay-out-apart";
import { namesSetIn, sharePrivateFiles } from "./share-private-files";

export type CheckoutFiles = Pick<Checkout, "create" | "reset" | "snapshot" | "spec" | "detectSpec" | "remove"> & {
  gitFolders: () => Promise<string[]>;
  /** For when the files may have been edited since they were reset. */
  forgetSpec: () => void;
};

/** The half of a checkout that runs nothing of the project's. */
export function openFiles(order: CheckoutOrder, signal?: AbortSignal): CheckoutFiles {
  const { project, frozen, ownFiles = [], isForRelease } = order;
  const copy = workingCopyAt(order.root);
  const sharedFiles = isForRelease ? [] : project.sharedFiles;
  const sharedNames = once(() => namesSetIn(project.folder, sharedFiles));
  const specs = new Map<string | undefined, Promise<AppSpec>>();
  /** The commit or tree that it was last given. Unknown for a copy that an earlier step left. */
  let version: string | undefined;
  /** Set for a copy that was laid out apart. */
  let borrowed: string[] | undefined;
  const linked = once(async () => (copyExists(copy) ? [await sharedGitFolder(project.folder)] : []));

  const detectSpec = (): Promise<AppSpec> => findSpec(copy.folder, project.setUp, sharedFiles);
  const readSpec = async (): Promise<AppSpec> => {
    const found = withCommands(await detectSpec(), project.commands);
    const own = frozen ? followWork(frozen, found) : found;
    return isForRelease ? own : withOwnersSettings(own, project.appSettings, await sharedNames());
  };
  const spec = (): Promise<AppSpec> => {
    if (!specs.has(version)) specs.set(version, readSpec());
    return specs.get(version) as Promise<AppSpec>;
  };
  const addOwnersFiles = async (): Promise<void> => {
    for (const file of ownFiles) await placeFile(copy.folder, file, null);
    if (sharedFiles.length > 0) await sharePrivateFiles(project, copy.folder, (await spec()).services);
  };

  return {
    spec,
    detectSpec,
    forgetSpec: () => {
      version = undefined;
      specs.delete(version);
    },
    gitFolders: async () => borrowed ?? linked(),
    create: async (source) => {
      specs.clear();
      version = source.commit ?? undefined;
      borrowed = source.kind === "apart" ? [] : undefined;
      if (source.kind === "linked") await createCopy(project.folder, copy, source.commit);
      else {
        const laid = await layOutApart({ folder: project.folder, commit: source.commit, signal }, copy);
        if (!laid.ok) return laid;
        borrowed = laid.value;
      }
      return ok(await addOwnersFiles());
    },
    reset: async (commit, tree) => {
      await restore(copy, commit, tree);
      version = tree ?? commit;
      await addOwnersFiles();
    },
    snapshot: () => snapshot(copy, [...sharedFiles, ...ownFiles]),
    remove: () => (borrowed ? removeFolder(copy.root) : removeCopy(project.folder, copy)),
  };
}
