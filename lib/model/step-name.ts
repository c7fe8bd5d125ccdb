import { z } from "zod";

export const stepNameSchema = z.enum([
  "prepare",
  "baseline",
  "write-checks",
  "check-before",
  "plan",
  "triage",
  "approve-plan",
  "refer",
  "build",
  "settle-disputes",
  "judge",
  "review",
  "keep",
  "verify",
  "deliver",
  "tidy",
]);
export type StepName = z.infer<typeof stepNameSchema>;
