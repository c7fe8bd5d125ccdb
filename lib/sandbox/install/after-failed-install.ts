import type { ProcessResult } from "../types";

/** What to try when one of Wheelhouse's own parts did not install. An npm that never ran says nothing about the network. */
export function afterFailedInstall({ ending }: ProcessResult, megabytes: number): string {
  return ending === "could-not-start"
    ? "We could not start npm, which comes with Node.js. See what this computer needs in Settings, then try again."
    : `Check that you are online and have ${megabytes} MB free, then try again.`;
}
