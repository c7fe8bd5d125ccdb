import type { Pace } from "../../agents/meter";
import { isOutOfTime } from "../../domain/builders/spending";
import type { Goal } from "../../domain/goals/goal";
import type { Wait } from "../../domain/goals/supervision";
import { applyGoalChange } from "../../store/goals/goals";
import { findSpending, recordWorkingTime } from "../../store/goals/usage";
import { commitChange } from "../commit-change";
import { givePlaceBack, takeFreePlace, waitForPlace } from "./places";
import { type Watcher, watch } from "./watchers";
import { startWorkClock, type WorkClock } from "./work-clock";

const saveTimeEveryMs = 5000;
const lookAtTimeEveryMs = 500;
/** A shorter wait shows in the status, but is not worth a line on the timeline. */
const notableWaitMs = 15_000;

/** A goal while one process runs it: its places and its working time. */
export type GoalRun = Pick<WorkClock, "woke" | "look"> & {
  /** Fires when the lease is lost, or the process is to end. */
  signal: AbortSignal;
  /** Fires with `outer`, or once the goal's working time is spent. */
  watchTime: (outer: AbortSignal) => Watcher;
  /** Waits for a place, and works in it. */
  inTurn: <Value>(work: () => Promise<Value>) => Promise<Value>;
  /** Works in one more place if there is one free, and otherwise does nothing. */
  ifRoom: (work: () => Promise<void>) => Promise<void>;
  paceFor: (goal: Goal, signal: AbortSignal) => Pace;
  end: () => Promise<void>;
};

export function startGoalRun(goalId: string, leased: AbortSignal): GoalRun {
  const clock = startWorkClock();
  let [places, saves, unsavedMs] = [0, 0, 0];
  const saveTime = async (atLeastMs: number, quiet: boolean): Promise<void> => {
    const ms = unsavedMs + clock.take();
    unsavedMs = ms < atLeastMs ? ms : 0;
    if (ms < atLeastMs) return;
    await recordWorkingTime(goalId, ms, { quiet }).catch((error: unknown) => {
      unsavedMs += ms;
      throw error;
    });
  };
  const saving = watch(leased, saveTimeEveryMs, async () => {
    // The meter shows whole minutes.
    await saveTime(1, ++saves % 6 !== 0);
    return true;
  });
  const enter = (): void => clock.setWorking(++places > 0);
  const leave = (): void => {
    clock.setWorking(--places > 0);
    givePlaceBack();
  };

  return {
    signal: leased,
    woke: clock.woke,
    look: clock.look,
    watchTime: (outer) =>
      watch(outer, lookAtTimeEveryMs, async () => {
        // Read afresh, since the owner may change the limit in the middle of a step.
        const stored = await findSpending(goalId);
        unsavedMs += clock.take();
        if (!stored || !isOutOfTime({ ...stored, workedMs: stored.workedMs + unsavedMs })) return true;
        await saveTime(1, false).catch(() => undefined);
        return false;
      }),
    async inTurn(work) {
      if (!takeFreePlace()) {
        await applyGoalChange(goalId, { set: { wait: { why: "turn", until: null } } });
        await waitForPlace(leased);
      }
      enter();
      return saveTime(1000, true).then(work).finally(leave);
    },
    async ifRoom(work) {
      if (!takeFreePlace()) return;
      enter();
      await work().finally(leave);
    },
    paceFor(goal, signal) {
      let toldOf: Wait["why"] | null = null;
      return {
        builders: () => Math.max(1, places),
        async during(wait, pass) {
          const isNews = toldOf !== wait.why && Date.parse(wait.until ?? "") - Date.now() >= notableWaitMs;
          if (isNews) toldOf = wait.why;
          await commitChange(goal, { set: { wait }, events: isNews ? [{ type: "waiting", wait }] : [] });
          leave();
          await pass();
          await waitForPlace(signal);
          enter();
          await commitChange(goal, { set: { wait: null } });
        },
      };
    },
    async end() {
      saving.end();
      clock.end();
      await saveTime(1, false);
    },
  };
}
