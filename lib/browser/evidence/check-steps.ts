import type { CheckSetUp } from "../../domain/goals/check-set-up";
import type { FileToUpload } from "../../domain/goals/given-file";
import type { Picture } from "../../domain/picture";
import { readSteps } from "../grammar/read-steps";
import { runSteps, type StepsRun } from "../steps/run-steps";
import type { Visit, Visiting } from "../visit";
import { recordReplay } from "./record-replay";
import { watchKeeping } from "./watch-keeping";
import { watchRequests } from "./watch-requests";

export type StepsOrder = {
  steps: string[];
  setUps?: CheckSetUp[];
  files?: FileToUpload[];
  /** Takes a picture after each step. */
  withReplay?: boolean;
  /** They pass only if what they entered was stored. */
  mustKeep?: boolean;
  /** The app's server can reach a real service, where we cannot see what it stores. */
  reachesOutside?: boolean;
};

export type StepsEvidence = StepsRun & { replay?: (Picture | null)[] };

/** Runs a check's steps, and gathers what tells a real pass from one that only looks so. */
export async function checkSteps(visit: Visit, order: StepsOrder, visiting: Visiting): Promise<StepsEvidence> {
  const { steps: lines, setUps, files, withReplay, mustKeep, reachesOutside = false } = order;
  const { steps } = readSteps(lines);
  const requests = watchRequests(visit);
  const replay = withReplay ? recordReplay(steps) : null;
  const keeping = mustKeep ? watchKeeping(visit, steps, requests, { reachesOutside }) : null;
  const observers = [requests.observer, replay?.observer, keeping?.observer].filter((each) => each !== undefined);
  const run = await runSteps(visit, lines, { ...visiting, setUps, files, observers });

  const unreached = requests.unreached();
  const seen: StepsEvidence = {
    ...run,
    ...(replay && { replay: replay.frames(run.picture) }),
    ...(unreached.length > 0 && { unreached }),
  };
  return keeping && run.outcome === "green" ? { ...seen, ...(await keeping.verdict()) } : seen;
}
