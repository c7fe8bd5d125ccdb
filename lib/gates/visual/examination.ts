import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import type { Judgement } from "../gate";
import { findingOf } from "./findings";
import { gatherLooks, type VisualEvidence } from "./gather";
import { stuckFinding, unseenFinding, unseenSentence } from "./unseen";

export const examination = defineExamination({
  gather: gatherLooks,
  judge,
});

function judge(evidence: VisualEvidence): Judgement {
  if ("skipped" in evidence) return { status: "not-applicable", headline: evidence.skipped, findings: [] };
  const { groups, survey, isCheckUp, hadOldFaults } = evidence;
  const { measured, unseen, unsure } = survey;
  const passed = [
    `We measured ${count(measured.length, "page")} on a phone and on a computer, and found no ${hadOldFaults ? "new " : ""}fault.`,
    unsure > 0 &&
      `We could not measure how well ${count(unsure, "piece")} of text can be read over a picture or blend.`,
  ];
  const { status, headline, findings } = conclude(
    { findings: groups.map(findingOf), looked: measured.length },
    { passed: passed.filter(Boolean).join(" "), nothingToCheck: "We found no page to look at." },
  );

  const stuck = unseen.filter(({ reason }) => reason === "stuck").map(stuckFinding);
  if (stuck[0] && status !== "fail")
    return { status: "could-not-check", headline: stuck[0].headline, findings: [...stuck, ...findings] };
  const leftOut = unseenSentence(unseen);
  // In a goal, a finding would land on the to-do list, where there is nothing to do about it.
  const gaps = [...stuck, ...(leftOut && isCheckUp ? [unseenFinding(unseen)] : [])];
  return {
    status: leftOut && status !== "fail" ? "warn" : status,
    headline: `${leftOut && status === "not-applicable" ? "" : headline} ${leftOut}`.trim(),
    findings: [...findings, ...gaps],
  };
}
