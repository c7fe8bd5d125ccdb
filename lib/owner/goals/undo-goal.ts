import type { BringBack } from "../../domain/job";
import type { Result } from "../../domain/problem";
import { askWorker } from "../ask-worker";

/** Undoes a goal's work, or brings it back if it is undone. As a job, it is finished even if Wheelhouse stops half way. */
export function undoOrBringBack(goalId: string, turn: number): Promise<Result> {
  return askWorker({ kind: "reverse-goal", goalId, turn });
}

export function bringBackRolledBack(request: BringBack): Promise<Result> {
  return askWorker({ kind: "bring-back", ...request });
}

export function takeOutRolledBack(releaseId: string): Promise<Result> {
  return askWorker({ kind: "take-out-release", releaseId });
}
