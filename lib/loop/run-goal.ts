import { isClosed } from "../model/goal";
import { getGoal } from "../store/goals";
import { holdsLease, releaseLease } from "../store/leases";
import { commitChange } from "./commit-change";
import { nextStep } from "./next-step";
import { writeProgress } from "./progress-file";
import { runStep } from "./run-step";
import { stopAtCap } from "./stops";
import { keepLeaseAlive } from "./watchers";

/** Runs a goal whose lease this process holds, until it is proven, stops, needs the owner, or `shutdown` fires. */
export async function runGoal(goalId: string, shutdown: AbortSignal): Promise<void> {
  const lease = keepLeaseAlive(goalId, shutdown);
  try {
    while (!lease.signal.aborted && (await holdsLease(goalId))) {
      const goal = await getGoal(goalId);
      if (!isClosed(goal)) await writeProgress(goal);
      const next = nextStep(goal);
      if (!next) return;
      if ("stop" in next) await commitChange(goal, stopAtCap(goal, next.stop));
      else await runStep(goal, next.step, lease.signal);
    }
  } finally {
    lease.end();
    await releaseLease(goalId);
  }
}
