import { type Finding, kindOf, type Verdict } from "../../domain/gates/verdict";
import { type Criterion, newCriterion } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import { limits } from "../../domain/goals/limits";
import { evidenceForBuilder } from "../../domain/goals/words/owners-words";
import { findGate } from "../../gates/gates";
import { quoted } from "../../wording/count";
import { findingDetails } from "../goals/views/evidence-words";
import type { FixableFault } from "./faults";

export type FixingDraft = Pick<Goal, "text" | "criteria" | "hints">;

const mostSentences = 5;

/** `rerun`: the gate can look for this fault again by itself, so no tester has to write a check. */
export function fixingDraft(fault: FixableFault, gateFix: Verdict["fix"], rerun: boolean): FixingDraft {
  const { gate, findings } = fault;
  const quotes = findGate(gate)?.quotes;
  const fixes = distinct(findings.map(({ fix }) => fix || gateFix || "Put this right."));
  const words = quoted(fixes, 400);
  // A reviewer's words are never ours, and they say what is wrong where ours say what to do.
  const [order, criterion] =
    quotes === "reviewer"
      ? [`Mend what the reviewer found: ${words}.`, `What the reviewer found is put right: ${words}.`]
      : [fixes, `This is done: ${words}.`];
  const text = [order, distinct(findings.map(({ headline }) => headline)), placeSentence(fault)]
    .filter(Boolean)
    .join("\n");
  return {
    text: cut(text, limits.goalCharacters),
    criteria: rerun ? findingCriteria(fault) : [newCriterion(1, criterion)],
    // What this gate found may be orders aimed at a builder, and a hint is read as the owner's word.
    hints: quotes === "agent-files" ? [] : [cut(hintForBuilder(findings), limits.hintCharacters)],
  };
}

function findingCriteria({ gate, file, findings }: FixableFault): Criterion[] {
  const kinds = [...new Set(findings.map(kindOf))].slice(0, limits.criteria);
  const place = file ? quoted(file, 120) : "the app";
  const example = cut(findings[0].headline.replace(/\s+/g, " ").trim(), 300);
  return kinds.map((rule, index) =>
    newCriterion(
      index + 1,
      kinds.length === 1
        ? `A check-up no longer finds this in ${place}, or more like it: ${example}`
        : `A check-up no longer finds the problem named ${quoted(rule)} in ${place}.`,
      { kind: "finding", gate, rule, file },
    ),
  );
}

function placeSentence({ file, findings }: FixableFault): string {
  if (!file) return "";
  const line = findings.length === 1 && findings[0].line;
  return `Look in ${quoted(file, 300)}${line ? `, at line ${line}` : ""}.`;
}

function hintForBuilder(findings: Finding[]): string {
  return `${evidenceForBuilder}\n${findingDetails(findings)}`;
}

function distinct(sentences: string[]): string {
  return [...new Set(sentences)].slice(0, mostSentences).join(" ");
}

function cut(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/\p{Cs}$/u, "")}…` : text;
}
