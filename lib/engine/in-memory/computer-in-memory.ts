import { type AppInMemory, checkoutInMemory } from "../../checkout/in-memory/checkout-in-memory";
import { filesInMemory } from "../../checkout/in-memory/files-in-memory";
import { historyInMemory } from "../../checkout/in-memory/history-in-memory";
import { type FileMap, storedVersions } from "../../checkout/in-memory/stored-versions";
import type { Goal } from "../../domain/goals/goal";
import { ok } from "../../domain/problem";
import { emptySpec } from "../../domain/projects/app-spec";
import type { Computer, Repository } from "../computer";

/** The owner's own branch. */
export const mainBranch = "main";

export type ComputerInMemory = Computer & AppInMemory & { branches: Map<string, string> };

/** For the engine's tests: a computer that holds one app, and on which no program runs. */
export function computerInMemory(files: FileMap, runCommand: AppInMemory["runCommand"]): ComputerInMemory {
  const stored = storedVersions();
  const app: AppInMemory = { stored, copies: new Map(), runCommand };
  const first = stored.storeCommit(stored.storeTree(files), null, "The owner's own work");
  const branches = new Map([[mainBranch, first]]);
  const tip = (): string => branches.get(mainBranch) ?? first;

  const openRepository: Computer["openRepository"] = ({ folder }): Repository => {
    const landingOf = (commit: string): NonNullable<Goal["landing"]> => ({ commit, folder, shownInProject: true });
    return {
      ...historyInMemory(stored, tip),
      files: filesInMemory(folder, { files: stored.filesAt(tip()), staged: stored.filesAt(tip()) }),
      startingPoint: async () => ({ base: tip(), target: mainBranch, gitFolder: `${folder}/.git`, unsavedFiles: 0 }),
      findSpec: async () => emptySpec,
      vetPackages: async () => ok(),
      findNeededFiles: async () => [],
      commit: async (tree, parent, message) => stored.storeCommit(tree, parent, message),
      async moveBranch(branch, commit) {
        branches.set(branch, commit);
        return branch;
      },
      deleteBranch: async (branch) => void branches.delete(branch),
      async land({ base, head }) {
        if (tip() !== base) return ok({ kind: "app-moved", tip: tip() });
        branches.set(mainBranch, head);
        return ok({ kind: "landed", landing: landingOf(head) });
      },
      findLanding: async ({ head }) => (stored.ancestry(tip()).includes(head) ? landingOf(head) : null),
      findUpset: async () => null,
      finishRestore: async () => ok(),
      findMissingWork: async () => null,
    };
  };
  return {
    ...app,
    branches,
    openCheckout: (order, hooks) => checkoutInMemory(app, order, hooks),
    openRepository,
    probeSandbox: async () => ({ id: "sandbox", title: "", present: true, essential: true, sentence: "", fix: null }),
    hasBrowser: async () => false,
  };
}
