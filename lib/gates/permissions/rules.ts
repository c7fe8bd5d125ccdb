import { singular } from "../../checkout/permissions/fill/links";
import type { Asker } from "../../checkout/permissions/types";
import { type Finding, kindOf } from "../../domain/gates/verdict";

/** A fault is known by whose details come out, so that it stays the same fault when its route is renamed. */
export function ruleFor(asker: Asker, holder: string): string {
  return `${asker === "stranger" ? "anyone" : "any-user"}-reads-${singular(holder)}`;
}

const holderIn = (rule: string): string | undefined => /^any(?:one|-user)-reads-(.*)$/s.exec(rule)?.[1];

/** Asking for a sign-in that anyone can get does not mend it, and nor does dropping the sign-in. */
export function isSameLeak(finding: Finding, rule: string): boolean {
  return holderIn(kindOf(finding)) === holderIn(rule);
}

/** A gap's rule lists what it leaves open: words that name tables, `any-user`, or `all`. */
export function gapRule(leavesOpen: string[]): string {
  return `not-asked#${[...new Set(leavesOpen)].join(" ")}`;
}

/** Whether this finding is a gap behind which that fault may still be. */
export function hidesLeak(finding: Finding, rule: string): boolean {
  if (kindOf(finding) !== "not-asked") return false;
  const open = finding.rule.replace(/^[^#]*#/, "").split(" ");
  return open.some(
    (word) =>
      word === "all" || (word === "any-user" ? rule.startsWith(word) : `_${holderIn(rule)}`.endsWith(`_${word}`)),
  );
}
