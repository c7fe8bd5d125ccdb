import { anonymous } from "../read/tokens";
import type { Assertion } from "../read/types";
import { likeness, pairByKey, pairByScore } from "./pair-off";
import { claimOf, isLive, isOneOf, isSpreadOver, sameExpected, sameSubject, takesIn } from "./relate-checks";
import { type LostAssertion, lossBetween, type Renamed } from "./weigh-check";

/** The ways in which two assertions can be the same, the surest first. */
export const sameness: ((check: Assertion) => string)[] = [
  (check) => `${claimOf(check)}|${check.subject.tokens.join(" ")}|${check.expected.tokens.join(" ")}`,
  (check) => `${claimOf(check)}|${anonymous(check.subject.resolved)}|${anonymous(check.expected.resolved)}`,
  (check) => `${claimOf(check)}|${anonymous(check.subject.tokens)}|${anonymous(check.expected.tokens)}`,
];

/** Follows each assertion of a test into its new version. `added` holds the new ones that stand for none of the old. */
export function compareChecks(
  before: Assertion[],
  after: Assertion[],
  renamed: Renamed,
): { losses: LostAssertion[]; added: Assertion[] } {
  const left = { old: before.filter(isLive), now: after.filter(isLive) };
  const pairs = sameness.flatMap((key) => pairByKey(left, key));
  // One that can no longer fail may be what an old one became.
  left.now.push(
    ...after.filter((check) => !isLive(check) && !before.some((old) => !isLive(old) && old.text === check.text)),
  );
  pairs.push(...pairByScore(left, kinship));
  const stillThrows = after.some((check) => isLive(check) && /throws|fail/.test(check.relation));
  const removed = left.old.filter((old) => {
    if (old.relation === "no-error" || (old.relation === "fail" && (stillThrows || left.now.some(isLive))))
      return false;
    return !after.some((now) => isLive(now) && (takesIn(now, old) || isSpreadOver(old, after)));
  });
  const losses = pairs.flatMap(([old, now]): LostAssertion[] => {
    const kind = lossBetween(old, now, renamed);
    return kind && (kind === "idle" || !isSpreadOver(old, after)) ? [{ kind, old, now }] : [];
  });
  return {
    losses: [...losses, ...removed.map((old) => ({ kind: "removed" as const, old }))],
    added: left.now.filter(isLive),
  };
}

function kinship(old: Assertion, now: Assertion): number {
  const near = Math.max(
    likeness(old.subject.resolved, now.subject.resolved),
    likeness(old.subject.tokens, now.subject.tokens),
  );
  const saysTheSame = claimOf(old) === claimOf(now) && sameExpected(old, now);
  const hasValue = old.expected.tokens.length > 0 || old.relation === "throws";
  if (sameSubject(old, now))
    return (
      3 +
      Number(saysTheSame) +
      Number(old.relation === now.relation) / 2 +
      likeness(old.expected.tokens, now.expected.tokens) / 2
    );
  if (saysTheSame && (hasValue || near >= 0.5)) return 2 + near;
  if (isOneOf(old, now)) return 1;
  if (now.idle === "always-true") return 0.1;
  return near >= 0.6 || anonymous(old.subject.tokens) === anonymous(now.subject.tokens) ? near + 0.2 : 0;
}
