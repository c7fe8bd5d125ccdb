import type { Asked } from "../../checkout/permissions/types";
import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import type { Judgement } from "../gate";
import { findingsOf, listed } from "./findings";
import { gapsOf } from "./gaps";
import { gatherAnswers, type PermissionsEvidence } from "./gather";

export const examination = defineExamination({
  gather: gatherAnswers,
  judge,
});

const nothingAsked: Asked = { asked: [], sightings: [], unasked: [], secondUser: null };

function judge(evidence: PermissionsEvidence): Judgement {
  if ("skipped" in evidence) return { status: "not-applicable", headline: evidence.skipped, findings: [] };
  const { blind, keepsData, madeIn } = evidence;
  const answers = evidence.answers ?? nothingAsked;
  const judgement = conclude(
    { findings: findingsOf(answers, madeIn), looked: answers.asked.length },
    { passed: passedSentence(answers), nothingToCheck: "We found no server or database that a stranger could ask." },
  );
  const gaps = gapsOf(
    answers.unasked.filter(({ reason }) => keepsData || reason !== "data-elsewhere"),
    blind,
  );
  if (!gaps[0]) return judgement;
  const findings = [...judgement.findings, ...gaps];
  if (judgement.status === "not-applicable")
    return { status: "could-not-check", headline: `Permissions were not checked. ${gaps[0].headline}`, findings };
  if (judgement.status !== "pass") return { ...judgement, findings };
  return { status: "warn", headline: `${judgement.headline} ${gaps[0].headline}`, findings };
}

function passedSentence({ asked, secondUser }: Asked): string {
  const names = [
    ["table", "table"],
    ["bucket", "file store"],
    ["route", "address", "addresses"],
  ] as const;
  const counts = names.flatMap(([kind, one, many]) => {
    const amount = asked.filter((endpoint) => endpoint.kind === kind).length;
    return amount > 0 ? [count(amount, one, many)] : [];
  });
  return `We asked ${listed(counts)} as a stranger${secondUser ? " and as a second user" : ""}. No personal details came back.`;
}
