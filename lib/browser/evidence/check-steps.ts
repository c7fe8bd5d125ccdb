import type { CheckSetUp } from "../../domain/goals/check-set-up";
import type { FileToUpload } from "../../domain/goals/given-file";
import { runSteps, type StepsRun } from "../steps/run-steps";
import type { Visit, Visiting } from "../visit";

export type StepsOrder = { steps: string[]; setUps?: CheckSetUp[]; files?: FileToUpload[] };

export function checkSteps(visit: Visit, { steps, ...order }: StepsOrder, visiting: Visiting): Promise<StepsRun> {
  return runSteps(visit, steps, { ...visiting, ...order });
}
