import { type Finding, isMinor, kindOf } from "../../domain/gates/verdict";
import type { Review } from "../../domain/goals/review";
import { count } from "../../wording/count";
import { digest } from "../commands/digest";
import { headlineOf } from "../conclude";
import type { Judgement } from "../gate";
import { findingOf, judgeReviews } from "./examination";

export type ReviewedLook = {
  review: Review;
  /** How many pictures of pages the model took. None, when it cannot see. */
  picturesSeen: number;
  hasReference: boolean;
  /** How many serious faults it named in the round before, if it sent this task back. */
  faultsBefore: number | null;
};

/** Adds visual-qa's answer to the measurements. Taste has no end, so it sends work back only while that helps. */
export function judgeLooks(
  measured: Judgement,
  { review, picturesSeen, hasReference, faultsBefore }: ReviewedLook,
): Judgement {
  if (!review.remarks) return judgeReviews([review], 0);
  const remarks = review.remarks.map((remark): Finding => {
    const finding = findingOf(review.role, { ...remark, topic: "looks" });
    // Unlike a reviewer's, each counts apart: the number of them is how progress is known.
    return { ...finding, rule: `looks#${digest(remark.plain)}` };
  });
  const serious = remarks.filter((finding) => !isMinor(finding));
  const stalled = serious.length > 0 && faultsBefore !== null && serious.length >= faultsBefore;
  if (serious.length > 0 && !stalled && picturesSeen > 0)
    return { status: "fail", headline: headlineOf(serious), findings: [...remarks, ...measured.findings] };

  const findings = [...measured.findings, ...remarks.map((each) => ({ ...each, standing: "minor" as const }))];
  const status = findings.length > 0 || picturesSeen === 0 ? "warn" : measured.status;
  const account = picturesSeen > 0 ? seen(picturesSeen, remarks.length, stalled) : blind(hasReference);
  return { status, headline: `${measured.headline} ${account}`, findings };
}

export function looksIn({ findings }: Pick<Judgement, "findings">): Finding[] {
  return findings.filter((finding) => kindOf(finding) === "looks");
}

function seen(pictures: number, remarks: number, stalled: boolean): string {
  if (stalled) return "The look stopped getting better, so what is left goes on your to-do list.";
  const outcome = remarks > 0 ? `left ${count(remarks, "note")}` : "found no fault";
  return `A page checker looked at ${count(pictures, "picture")}, and ${outcome}.`;
}

function blind(hasReference: boolean): string {
  const unchecked = hasReference ? "held the pages up to your picture" : "judged the look";
  return `This model cannot see pictures, so no one has ${unchecked}.`;
}
