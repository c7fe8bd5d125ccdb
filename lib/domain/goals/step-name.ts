import { z } from "zod";

export const stepNameSchema = z.enum([
  "prepare",
  "baseline",
  "set-up",
  "write-checks",
  "check-before",
  "plan",
  "triage",
  "approve-plan",
  "refer",
  "build",
  "combine",
  "settle-disputes",
  "judge",
  "review",
  "keep",
  "scan",
  "pivot",
  "checkpoint",
  "take-back",
  "verify",
  "deliver",
  "tidy",
]);
export type StepName = z.infer<typeof stepNameSchema>;
