import { z } from "zod";

export const severitySchema = z.enum(["critical", "high", "medium", "low"]);

export const reviewTopicSchema = z.enum([
  "permission",
  "others-data",
  "input",
  "repeats",
  "logic",
  "design",
  "looks",
  "other",
]);
export type ReviewTopic = z.infer<typeof reviewTopicSchema>;

/** What a reviewing role says of one fault. `plain` and `detail` are a model's words. */
export type Remark = {
  severity: z.infer<typeof severitySchema>;
  topic: ReviewTopic;
  file: string | null;
  line: number | null;
  plain: string;
  detail: string;
};

/** `remarks` is null when the role ended without a valid `finish`: it has not reviewed. */
export type Review = { role: "reviewer" | "architecture-critic" | "visual-qa"; remarks: Remark[] | null };
