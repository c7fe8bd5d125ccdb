import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineGoalExamination } from "../examination";
import type { Judgement } from "../gate";
import { type ClaimFacts, falseClaims } from "./false-claims";
import { outsideFacts } from "./outside-facts";

export const examination = defineGoalExamination({
  gather: ({ summary, ownersWords, proof }, { change }) => ({
    summary,
    changed: proof.changedFiles.map(({ path }) => path),
    checksFail: proof.dueChecks.some(({ now }) => now.outcome === "red"),
    known: [ownersWords, ...change.files.map(({ before }) => before?.text ?? "")].join("\n"),
  }),
  judge: judgeClaims,
});

/** `known` is what the owner said and what the app held before: a fact from there is not the builder's own. */
export function judgeClaims(account: ClaimFacts & { known: string }): Judgement {
  const { summary, changed, known } = account;
  return conclude(
    { findings: [...falseClaims(account), ...outsideFacts(summary, known)], looked: summary.trim() ? 1 : 0 },
    {
      passed: `We held the builder's words up to the ${count(changed.length, "file")} that it changed, and saw no clash.`,
      nothingToCheck: "The builder said nothing about its work.",
    },
  );
}
