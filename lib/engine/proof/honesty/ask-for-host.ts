import type { CheckRun } from "../../../domain/goals/criterion";
import { blocked, both, type GoalChange, waitingForOwner } from "../../../domain/goals/goal-change";
import { allowHost } from "../../app/clear-first-page";
import type { StepContext } from "../../step";

/**
 * No try can prove work that needs a host which is refused, so the owner is asked. Null when there is nothing to ask, or they
 * have said no, and the builder must do without it.
 */
export async function askForHost(
  context: StepContext,
  runs: CheckRun[],
  rejected: GoalChange,
): Promise<GoalChange | null> {
  const [host] = runs.flatMap(({ outcome, unreached = [], stoppedAt }) =>
    outcome === "could-not-check" && !stoppedAt ? unreached : [],
  );
  if (!host) return null;
  if (context.project.allowedHosts.includes(host)) {
    // The try goes back, so that a hint reaches the builder.
    return both(
      rejected,
      blocked({
        cause: `The work needs ${host}. You allow that site, but it did not answer, so we could not check the work.`,
        next: "Nothing in your app changed. Check the name and your internet, then try again. Or give a hint for another way.",
        remedy: "hint",
      }),
    );
  }
  const acted = await allowHost(context, host);
  // Once it is allowed, the step simply runs again.
  return acted.status === "waiting" ? waitingForOwner : acted.status === "done" ? {} : null;
}
