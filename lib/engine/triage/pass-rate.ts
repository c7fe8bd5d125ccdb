/** One task that the quick lane took: `passed` unless it had to hand over. */
export type QuickResult = { kind: string; passed: boolean };

/** How often we expect the quick lane to finish each kind before a project has results. Estimates, not measurements. */
export const priors = {
  replace: 0.9,
  autofix: 0.9,
  "import-fix": 0.8,
  rename: 0.8,
  "config-key": 0.75,
  "version-bump": 0.7,
  "fixture-update": 0.65,
  "assertion-fix": 0.6,
  boilerplate: 0.6,
};
export type QuickKind = keyof typeof priors;

/** The mean of a Beta posterior. It is "clearly above" the bar when it is more than one standard deviation above. */
export function judgePassRate(
  kind: QuickKind,
  history: QuickResult[],
): { expected: number; verdict: "clear" | "uncertain" | "low" } {
  const own = history.filter((result) => result.kind === kind);
  const others = history.filter((result) => result.kind !== kind);
  // Other kinds count a little. A kicked kind gets no more results of its own, so it could otherwise never come back.
  const otherWeight = Math.min(1 / 4, mostWeightOfOthers / others.length);
  const tries = priorWeight + own.length + otherWeight * others.length;
  const expected = (priors[kind] * priorWeight + passes(own) + otherWeight * passes(others)) / tries;
  const deviation = Math.sqrt((expected * (1 - expected)) / (tries + 1));
  if (expected <= bar) return { expected, verdict: "low" };
  return { expected, verdict: expected - deviation > bar ? "clear" : "uncertain" };
}

export function isQuickKind(kind: string): kind is QuickKind {
  return Object.hasOwn(priors, kind);
}

const bar = 0.2;
/** Both are counted in results of the kind itself. */
const priorWeight = 4;
const mostWeightOfOthers = 2;

function passes(results: QuickResult[]): number {
  return results.filter((result) => result.passed).length;
}
