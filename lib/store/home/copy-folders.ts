import path from "node:path";
import { inHome } from "../paths";

/** A git worktree of the owner's repository, under Wheelhouse's home. */
export type WorkingCopy = {
  /** Holds the copy and all that belongs to it, out of the builder's sight. */
  root: string;
  folder: string;
  scratch: string;
};

export function goalCopy(goalId: string): WorkingCopy {
  return workingCopyAt(inHome("work", goalId));
}

/** A further copy for a goal, which goes when its own does. */
export function innerCopy(goalId: string, name: string): WorkingCopy {
  return workingCopyAt(inHome("work", goalId, name));
}

export function workingCopyAt(root: string): WorkingCopy {
  return { root, folder: path.join(root, "app"), scratch: path.join(root, "scratch") };
}
