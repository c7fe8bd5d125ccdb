import { z } from "zod";
import { problemSchema } from "../problem";
import type { Criterion } from "./criterion";

const job = z.enum(["draft", "try"]);
export type StepJob = z.infer<typeof job>;

/** How it went when the steps of a goal were drafted, or tried on the app as it is. */
export const stepDraftingSchema = z.discriminatedUnion("state", [
  z.object({ state: z.literal("running"), job }),
  z.object({ state: z.literal("finished"), job }),
  z.object({ state: z.literal("failed"), job, problem: problemSchema }),
]);

/** Empty when it is checked in another way, or not at all yet. */
export function plainStepsOf({ check }: Pick<Criterion, "check">): string[] {
  return check?.kind === "steps" ? check.steps : [];
}

/** The owner may write its steps: it has no check of another kind. */
export function takesSteps({ check }: Criterion): boolean {
  return check === null || check.kind === "steps" || check.kind === "by-eye";
}

/** One of its steps could not be run on the app as it was, and other words may mend that. */
export function hasStuckSteps({ check, before, withdrawn }: Criterion): boolean {
  return !withdrawn && check?.kind === "steps" && before?.outcome === "could-not-check" && Boolean(before.stoppedAt);
}

/** No kept work has passed its steps, which may be the fault of the steps. */
export function hasFailingSteps({ check, before, after, withdrawn, takesOut }: Criterion): boolean {
  return (
    !withdrawn &&
    takesOut === undefined &&
    check?.kind === "steps" &&
    before?.outcome === "red" &&
    after?.outcome !== "green"
  );
}
