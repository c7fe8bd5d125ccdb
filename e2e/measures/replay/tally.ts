import { type Finding, type GateId, isMinor, kindOf, type Verdict } from "../../../lib/domain/gates/verdict";
import type { Replayed } from "./replay";

export type Alarm = Finding & { commit: string; subject: string; gate: GateId; status: Verdict["status"] };

/** Counts of commits. `forOwnerOnly` is part of `stopped`; `couldNotCheck` may overlap with it. */
export type Totals = { stopped: number; forOwnerOnly: number; couldNotCheck: number };

export type Tally = Totals & { commits: number; gates: Record<string, Totals & { applied: number }> };

export function alarmsOf({ commit, verdicts }: Replayed): Alarm[] {
  return verdicts
    .filter(({ status }) => status === "fail" || status === "could-not-check")
    .flatMap(({ id, status, headline, findings }) => {
      const serious = findings.filter((finding) => !isMinor(finding));
      const shown = serious.length > 0 ? serious : [{ file: null, line: null, rule: status, headline, detail: "" }];
      return shown.map((finding) => ({ commit: commit.id, subject: commit.subject, gate: id, status, ...finding }));
    });
}

export function tally(replayed: Replayed[]): Tally {
  const commits = replayed.map(({ verdicts }) => verdicts);
  const gates = [...new Set(commits.flat().map(({ id }) => id))].map((gate) => {
    const own = commits.map((verdicts) => verdicts.filter(({ id }) => id === gate));
    return [gate, { applied: own.flat().filter(({ status }) => status !== "not-applicable").length, ...totals(own) }];
  });
  return { commits: commits.length, ...totals(commits), gates: Object.fromEntries(gates) };
}

function totals(commits: Verdict[][]): Totals {
  const stopped = commits
    .map((verdicts) => verdicts.filter(({ status }) => status === "fail"))
    .filter((failed) => failed.length > 0);
  return {
    stopped: stopped.length,
    forOwnerOnly: stopped.filter((failed) => failed.every(isOnlyForOwner)).length,
    couldNotCheck: commits.filter((verdicts) => verdicts.some(couldNotCheck)).length,
  };
}

function isOnlyForOwner({ findings }: Verdict): boolean {
  const faults = findings.filter((finding) => !isMinor(finding) && kindOf(finding) !== "left-out");
  return faults.length > 0 && faults.every(({ standing }) => standing === "for-owner");
}

function couldNotCheck({ status, findings }: Verdict): boolean {
  return status === "could-not-check" || findings.some((finding) => kindOf(finding) === "left-out");
}
