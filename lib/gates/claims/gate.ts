import { count } from "../../wording/count";
import { conclude } from "../conclude";
import type { Gate, Judgement } from "../gate";
import { defineGoalGate } from "../goal-gate";
import { type ClaimFacts, falseClaims } from "./false-claims";
import { outsideFacts } from "./outside-facts";

export const claimsGate: Gate = defineGoalGate({
  id: "claims",
  title: "What the builder said is what it did",
  why: "A builder can report work that it did not do, or state a made-up fact as if it were true.",
  fix: "Do not rely on what the builder said here.",
  blocking: false,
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
