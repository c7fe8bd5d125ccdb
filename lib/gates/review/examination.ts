import type { Finding } from "../../domain/gates/verdict";
import type { Remark, Review, ReviewTopic } from "../../domain/goals/review";
import { count, quoted } from "../../wording/count";
import { digest } from "../commands/digest";
import { conclude } from "../conclude";
import { defineGoalExamination } from "../examination";
import type { Judgement } from "../gate";

export const examination = defineGoalExamination({
  // A review costs money, so the loop asks for it last, and then restates this verdict with `judgeReviews`.
  gather: ({ tier }) => tier,
  judge: (tier) => ({
    status: "not-applicable",
    headline:
      tier === "trivial"
        ? "The change is so small that no reviewer read it."
        : "A reviewer reads only work that has passed the other checks.",
    findings: [],
  }),
});

const roleNames: Record<Review["role"], string> = {
  reviewer: "reviewer",
  "architecture-critic": "design critic",
  "visual-qa": "page checker",
};

/** The reviewer's own words are never ours, so the headline comes from the topic alone. */
const worries: Record<ReviewTopic, string> = {
  permission: "someone could do a thing that they have no right to do",
  "others-data": "one user could see or change the data of another",
  input: "empty or odd input is not dealt with",
  repeats: "a double click or a retry could do the same thing twice",
  logic: "the work does not do the right thing in every case",
  design: "the way that it is built will make later changes hard",
  looks: "a page does not look right",
  other: "something in the work is wrong",
};

export function judgeReviews(reviews: Review[], filesRead: number): Judgement {
  const silent = reviews.find(({ remarks }) => remarks === null);
  if (silent) {
    const headline = `The ${roleNames[silent.role]} gave no answer that we could use, so the work has not been reviewed.`;
    const detail = `The ${silent.role} ended without a valid call to finish.`;
    const findings = [{ file: null, line: null, rule: "could-not-check", headline, detail }];
    return { status: "could-not-check", headline, findings };
  }
  const readers = reviews.length > 1 ? "A fresh reviewer and a design critic" : "A fresh reviewer";
  const passed = `${readers} read the changes to ${count(filesRead, "file")}, and found no fault.`;
  const findings = reviews.flatMap(({ role, remarks }) => (remarks ?? []).map((remark) => findingOf(role, remark)));
  return conclude({ findings, looked: filesRead }, { passed, nothingToCheck: "There was no change to review." });
}

export function findingOf(role: Review["role"], { severity, topic, file, line, plain, detail }: Remark): Finding {
  const headline = `The ${roleNames[role]} thinks that ${worries[topic]}${file ? `, in ${quoted(file)}` : ""}.`;
  const finding = { file, line, headline, fix: plain, detail: `${severity}: ${plain}\n${detail}`.trim() };
  // A fresh reviewer words the same fault anew each time, so a blocking one is known by its topic and file alone.
  if (severity === "critical" || severity === "high") return { ...finding, rule: topic };
  return { ...finding, rule: `${topic}#${digest(plain)}`, standing: "minor" };
}
