import type { CheckRun } from "../../domain/goals/criterion";

/** The page went still, and had begun nothing that could end in a file. */
export const nothingWasDownloaded = "The page came to rest, and no download had begun.";

/**
 * A download that never comes is “could not check”, and never a pass. This tells the case that is plainly the app's
 * doing, such as a dead button, from those in which we cannot tell.
 */
export function startedNoDownload({ stoppedAt }: Pick<CheckRun, "stoppedAt">): boolean {
  return stoppedAt?.sentence.startsWith(nothingWasDownloaded) ?? false;
}
