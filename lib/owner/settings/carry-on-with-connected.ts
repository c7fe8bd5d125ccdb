import type { Goal } from "../../domain/goals/goal";
import { both } from "../../domain/goals/goal-change";
import { fail, ok, type Result } from "../../domain/problem";
import { carryOn } from "../goals/resume-goal";
import { outOfDate, steerGoal } from "../goals/steer-goal";
import { builderStatus } from "./builder-status";

/** Its builder was named on the command line, and cannot be mended from a page. */
export function lacksOwnBuilder({ builder, stopReason }: Goal): boolean {
  return stopReason === "builder-unavailable" && (builder.kind === "command-line" || builder.kind === "agent-command");
}

export function carryOnWithConnected(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["stopped"], async (goal) => {
    if (!lacksOwnBuilder(goal)) return outOfDate;
    if (!(await builderStatus()).connected)
      return fail("No builder is connected.", "Connect one in Settings, then try again.", {
        remedy: "builder-settings",
      });
    const resumed = await carryOn(goal);
    return resumed.ok ? ok(both(resumed.value, { set: { builder: { kind: "connected" } } })) : resumed;
  });
}
