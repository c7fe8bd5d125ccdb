import { limits } from "../../model/limits";
import type { StepAction } from "../../model/plain-step";
import type { ReleasePlan } from "../../model/release";
import { listPromises } from "../../store/promises";
import { readSteps } from "../../words/steps/read-steps";

const onlyLooks: StepAction["verb"][] = ["open", "open-link", "see", "do-not-see", "use-screen"];

/** The newest promises that only look and change nothing, and how many others there are. */
export async function livePromises(projectId: string): Promise<Pick<ReleasePlan, "promises" | "otherPromises">> {
  const active = await listPromises({ projectId, state: "active" });
  const promises = active
    .flatMap(({ text, check }) => (check.kind === "steps" ? { text, steps: check.steps } : []))
    .filter(({ steps }) => readSteps(steps).steps.every(({ verb }) => onlyLooks.includes(verb)))
    .slice(-limits.livePromises);
  return { promises, otherPromises: active.length - promises.length };
}
