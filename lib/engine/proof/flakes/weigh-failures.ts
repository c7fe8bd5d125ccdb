import type { Flake } from "../../../domain/goals/flake";

/** One more run. It tells of each test whether it passed, and gives undefined for one that came to no answer. */
export type Rerun = () => Promise<(id: string) => boolean | undefined>;

export type FlakeTrial = {
  again: Rerun;
  /** Lends a clean copy of the app from before the goal. */
  onOldCode: (use: (run: Rerun) => Promise<void>) => Promise<void>;
  /** Likewise of the work, for the final check: a fault that only a first run meets must not pass for chance. */
  onCleanCopy?: FlakeTrial["onOldCode"];
  /** The last try was sent back for the same, so less doubt is left. */
  wasBroken: (id: string) => boolean;
  /** It has failed and then passed earlier in this goal, so this is no one-off. */
  hasFlaked: (id: string) => boolean;
};

export const runsToBlame = 5;
export const runsToClear = 6;
const runsOnOldCode = 10;
/** A slow suite that fails every time is not run all five times. */
const longestDoubtMs = 5 * 60_000;

type Tally = { id: string; passes: number; fails: number };

/** Tells chance from a break, for what passed before the work and has just failed. What never passes is left out. */
export async function weighFailures(ids: string[], trial: FlakeTrial): Promise<Map<string, Flake>> {
  const began = Date.now();
  const onWork = ids.map((id) => ({ id, passes: 0, fails: 1 }));
  const enoughToBlame = (id: string): number =>
    trial.wasBroken(id) || Date.now() - began > longestDoubtMs ? 2 : runsToBlame;
  const isOneOff = ({ id, passes, fails }: Tally): boolean => passes > 0 && fails === 1 && !trial.hasFlaked(id);
  const isOpen = (each: Tally): boolean =>
    each.passes === 0 ? each.fails < enoughToBlame(each.id) : isOneOff(each) && each.passes < runsToClear;
  while (onWork.some(isOpen)) await count(trial.again, onWork, { unanswered: "fails" });
  if (onWork.some(isOneOff)) await trial.onCleanCopy?.((run) => count(run, onWork, { unanswered: "fails" }));

  const wavering = onWork.filter((each) => each.passes > 0 && !isOneOff(each));
  const onOld = wavering.map(({ id }) => ({ id, passes: 0, fails: 0 }));
  // It must pass there too, or a copy that we failed to set up would excuse anything.
  const wavers = ({ passes, fails }: Tally): boolean => passes > 0 && fails > 0;
  if (onOld.length > 0) {
    await trial.onOldCode(async (run) => {
      for (let done = 0; done < runsOnOldCode && !onOld.every(wavers); done++) await count(run, onOld, {});
    });
  }
  return new Map([
    ...onWork.filter(isOneOff).map(({ id }): [string, Flake] => [id, "flaked-once"]),
    ...onOld.map((each): [string, Flake] => [each.id, wavers(each) ? "flaky" : "intermittent"]),
  ]);
}

async function count(run: Rerun, tallies: Tally[], { unanswered }: { unanswered?: "fails" }): Promise<void> {
  const passed = await run();
  for (const tally of tallies) {
    const answer = passed(tally.id);
    if (answer) tally.passes++;
    else if (answer === false || unanswered) tally.fails++;
  }
}
