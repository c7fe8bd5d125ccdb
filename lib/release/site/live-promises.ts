import { readSteps } from "../../browser/grammar/read-steps";
import { verbOf } from "../../browser/verbs";
import { limits } from "../../domain/goals/limits";
import type { ReleasePlan } from "../../domain/live/release";
import { listPromises } from "../../store/projects/promises";

/** The newest promises that only look and change nothing, and how many others there are. */
export async function livePromises(projectId: string): Promise<Pick<ReleasePlan, "promises" | "otherPromises">> {
  const active = await listPromises({ projectId, state: "active" });
  const promises = active
    .flatMap(({ text, check }) => (check.kind === "steps" ? { text, steps: check.steps } : []))
    .filter(({ steps }) => readSteps(steps).steps.every((step) => verbOf(step).isSafeOnLiveSite))
    .slice(-limits.livePromises);
  return { promises, otherPromises: active.length - promises.length };
}
