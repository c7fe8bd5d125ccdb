import type { Finding } from "../../../domain/gates/verdict";
import { notAmong } from "../../introduced";
import { isLiteral } from "../read/tokens";
import type { Assertion, CaseRow, CodeTokens, Unit } from "../read/types";
import { rowFinding } from "../test-findings";
import { sameness } from "./compare-checks";
import { includesAll, likeness, pairByScore } from "./pair-off";
import { claimOf, isLive } from "./relate-checks";
import type { LostAssertion } from "./weigh-check";

/** What the change brought that is not the new form of something old. A lost assertion or case may have gone there. */
export type Gains = {
  checks: Map<string, Assertion[]>;
  /** Each new assertion with its values, and each assertion of a table with the values of each new case. */
  cases: { check: Assertion; values: CodeTokens; isRow: boolean }[];
};

export function gainsOf(newTests: Unit[], changed: { old: Unit; now: Unit; added: Assertion[] }[]): Gains {
  const fresh = [
    ...newTests.map((unit) => ({ unit, added: unit.content().checks.filter(isLive), rows: unit.content().rows })),
    ...changed
      .filter(({ now }) => now.kind === "test")
      .map(({ old, now, added }) => ({
        unit: now,
        added,
        rows: changedRows(old, now).added,
      })),
  ];
  const checks: Gains["checks"] = new Map();
  for (const check of fresh.flatMap(({ added }) => added))
    for (const key of new Set(sameness.map((keyOf) => keyOf(check))))
      checks.set(key, [...(checks.get(key) ?? []), check]);
  const cases = fresh.flatMap(({ unit, added, rows }) => [
    ...added.map((check) => ({ check, values: valuesOf(check), isRow: false })),
    ...rows.flatMap(({ literals }) =>
      unit
        .content()
        .checks.filter(isLive)
        .map((check) => ({ check, values: [...literals, ...valuesOf(check)], isRow: true })),
    ),
  ]);
  return { checks, cases };
}

/** It stands in another test now, or has become a case of a table. */
export function livesOn({ kind, old }: LostAssertion, { checks, cases }: Gains): boolean {
  if (kind === "conditional" || kind === "overwritten") return false;
  const values = valuesOf(old);
  // `status is 200` is in many a test. It must be the status of the same request, where both say which.
  const isOfTheSame = (now: Assertion): boolean =>
    includesAll(valuesOf(now), values) ||
    (now.subject.resolved.join() === now.subject.tokens.join() && !now.subject.tokens.includes("()"));
  if (sameness.some((key) => checks.get(key(old))?.some(isOfTheSame))) return true;
  return (
    kind !== "idle" &&
    cases.some(
      ({ check, values: others, isRow }) =>
        values.length > (isRow ? 0 : 1) &&
        claimOf(check) === claimOf(old) &&
        includesAll(others, values) &&
        (isRow || includesAll(check.expected.resolved, old.expected.tokens.filter(isLiteral))) &&
        likeness(namesIn(check), namesIn(old)) >= 0.4,
    )
  );
}

export function isKept({ literals }: CaseRow, { cases }: Gains): boolean {
  return cases.some(({ values }) => includesAll(values, literals));
}

export function lostRows(old: Unit, now: Unit, gains: Gains): Finding[] {
  const { added, gone } = changedRows(old, now);
  const left = { old: gone, now: added };
  pairByScore(left, (was, is) =>
    includesAll(is.literals, was.literals) && is.literals.length > was.literals.length ? 1 / is.literals.length : 0,
  );
  const elsewhere = {
    ...gains,
    cases: gains.cases.filter(({ check, isRow }) => !isRow || !now.content().checks.includes(check)),
  };
  left.old = left.old.filter((row) => !isKept(row, elsewhere));
  const rewritten = pairByScore(left, (was, is) => 0.1 + likeness(was.literals, is.literals));
  // With its columns in another order, every case of a table differs, and none has other values.
  // Nor has any when a column of one value has moved into the body.
  const inlined = notAmong(now.content().body.filter(isLiteral), old.content().body, String).added.filter((value) =>
    old.content().rows.every(({ literals }) => literals.includes(value)),
  );
  const keepsValues = ([was, is]: [CaseRow, CaseRow]): boolean =>
    includesAll(is.literals, was.literals) ||
    (is.literals.length < was.literals.length &&
      includesAll(was.literals, is.literals) &&
      includesAll([...is.literals, ...inlined], was.literals));
  const isReordered = rewritten.length === old.content().rows.length && rewritten.every(keepsValues);
  return [
    ...(isReordered ? [] : rewritten.map(([was, is]) => rowFinding(now, was, is))),
    ...left.old.map((was) => rowFinding(now, was)),
  ];
}

function changedRows(old: Unit, now: Unit): { added: CaseRow[]; gone: CaseRow[] } {
  return notAmong(now.content().rows, old.content().rows, ({ literals }) => literals.join());
}

function valuesOf({ subject, expected }: Assertion): CodeTokens {
  return [...subject.resolved, ...expected.resolved].filter(isLiteral);
}

function namesIn({ subject }: Assertion): CodeTokens {
  return subject.resolved.filter((token) => /^[\w.]/.test(token));
}
