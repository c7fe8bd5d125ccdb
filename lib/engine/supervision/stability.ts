import type { InstabilitySign } from "../../domain/goals/supervision";
import type { Attempt } from "../../domain/goals/task";
import { isAmong } from "../../domain/goals/task";
import { advances, distanceOf, failuresIn, stalled } from "./progress";

/** `changed`: the files in which it differs from the try that it was built on. */
export type Try = Pick<Attempt, "number" | "tree" | "signature" | "verdicts"> & { changed: string[] };

/** The files that the task names, and how many of its criteria were false before its first try. */
export type Aim = { files: string[]; criteria: number };

export const triesBetweenScans = 3;

/** Each is shown the tries of one approach, oldest first. */
const detectors: Record<InstabilitySign, (tries: Try[], aim: Aim) => boolean> = {
  /** The same fix, and the same failure. */
  "dead-retry": (tries) =>
    recently(tries, (now, earlier) => now.tree === earlier.at(-1)?.tree && now.signature === earlier.at(-1)?.signature),

  /** Back at files, or at failures, that it had left behind. */
  oscillation: (tries) =>
    recently(tries, (now, earlier) =>
      (["tree", "signature"] as const).some(
        (key) => now[key] !== earlier.at(-1)?.[key] && earlier.some((each) => each[key] === now[key]),
      ),
    ),

  /** Busy with ever more files, none of them the task's, to no effect. */
  drift: (tries, { files: planned }) =>
    lastTwoStalled(tries, (now) => {
      const known = tries.slice(0, tries.indexOf(now)).flatMap(({ changed }) => changed);
      const isOwn = (file: string): boolean => (planned.length > 0 ? isAmong(file, planned) : known.includes(file));
      return now.changed.some((file) => !known.includes(file)) && !now.changed.some(isOwn);
    }),

  /** More failures each time. */
  amplification: (tries) =>
    lastTwoStalled(tries, (now) => {
      const before = tries[tries.indexOf(now) - 1];
      return before !== undefined && failuresIn(now.verdicts) > failuresIn(before.verdicts);
    }),

  /** Every gate is green and the work keeps changing, but the criteria do not move: the builder cannot see why. */
  starvation: (tries, aim) =>
    lastTwoStalled(tries, (now) => {
      const [criteria, faults] = distanceOf(now);
      const hasMoved = now === tries[0] && criteria < aim.criteria;
      return criteria > 0 && faults === 0 && now.changed.length > 0 && !hasMoved;
    }),
};

/** What is going wrong, and the try to go back to if those since have only done harm. */
export function scanTries(tries: Try[], aim: Aim): { signs: InstabilitySign[]; backTo: number | null } {
  const signs = (Object.keys(detectors) as InstabilitySign[]).filter((sign) => detectors[sign](tries, aim));
  const best = advances(tries).at(-1) ?? tries[0];
  const goesBack = signs.includes("amplification") || signs.includes("drift");
  return { signs, backTo: goesBack ? (best?.number ?? null) : null };
}

/** Progress clears whatever came before it. */
function recently(tries: Try[], shows: (now: Try, earlier: Try[]) => boolean): boolean {
  return stalled(tries)
    .slice(-triesBetweenScans)
    .some((now) => shows(now, tries.slice(0, tries.indexOf(now))));
}

function lastTwoStalled(tries: Try[], shows: (now: Try) => boolean): boolean {
  const last = stalled(tries).slice(-2);
  return last.length === 2 && last.every(shows);
}
