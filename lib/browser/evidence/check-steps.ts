import type { CheckSetUp } from "../../domain/goals/check-set-up";
import type { FileToUpload } from "../../domain/goals/given-file";
import type { Picture } from "../../domain/picture";
import { enteredBy } from "../grammar/entered-texts";
import { readSteps } from "../grammar/read-steps";
import { runSteps, type StepsRun } from "../steps/run-steps";
import type { Visit, Visiting } from "../visit";
import { recordReplay } from "./record-replay";
import { notSent, watchKeeping } from "./watch-keeping";
import { watchRequests } from "./watch-requests";

export type StepsOrder = {
  steps: string[];
  setUps?: CheckSetUp[];
  files?: FileToUpload[];
  /** Takes a picture after each step. */
  withReplay?: boolean;
  /** They pass only if what they entered was stored. */
  mustKeep?: boolean;
  /** Each of these typed texts must then be stored, where otherwise any one will do. */
  mustHold?: string[];
  /** The visitor's own browser is then no store. */
  mustSend?: boolean;
  /** The app's server can reach a real service, where we cannot see what it stores. */
  reachesOutside?: boolean;
};

export type StepsEvidence = StepsRun & { replay?: (Picture | null)[] };

/** Fields may end up in different places, and the owner is told of the one that they can least rely on. */
const worstFirst = ["nowhere", "browser", "memory", "unseen"] as const;

/** Runs a check's steps, and gathers what tells a real pass from one that only looks so. */
export async function checkSteps(visit: Visit, order: StepsOrder, visiting: Visiting): Promise<StepsEvidence> {
  const { steps: lines, setUps, files, withReplay, mustKeep, mustHold = [], reachesOutside = false } = order;
  const { steps } = readSteps(lines);
  const requests = watchRequests(visit);
  const replay = withReplay ? recordReplay(steps) : null;
  const { entries, from } = enteredBy(steps);
  const named = entries.filter(({ text }) => mustHold.includes(text)).map((entry) => [entry]);
  const keepings = (mustKeep ? (named.length > 0 ? named : [entries]) : []).map((group) =>
    watchKeeping(visit, { entries: group, from, lastStep: steps.length }, requests, { reachesOutside }),
  );
  const observers = [requests, replay, ...keepings].flatMap((each) => each?.observer ?? []);
  const run = await runSteps(visit, lines, { ...visiting, setUps, files, observers });

  const unreached = requests.unreached();
  let seen: StepsEvidence = {
    ...run,
    ...(replay && { replay: replay.frames(run.picture) }),
    ...(unreached.length > 0 && { unreached }),
  };
  const places: StepsRun["keptIn"][] = [];
  for (const keeping of keepings) {
    if (seen.outcome !== "green") break;
    seen = { ...seen, ...(await keeping.verdict()) };
    places.push(seen.keptIn);
  }
  seen.keptIn = worstFirst.find((place) => places.includes(place)) ?? seen.keptIn;
  return order.mustSend && seen.keptIn === "browser" ? { ...seen, ...notSent(steps.length) } : seen;
}
