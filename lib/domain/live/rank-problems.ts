import type { LiveProblemKind, ProblemGlance } from "./live-problem";

/** What we saw for ourselves outweighs a line in a log, unless that line comes very often. */
const weights: Record<LiveProblemKind, number> = { down: 100, errors: 12, promise: 10, page: 6, report: 2, log: 1 };
const halfLifeMs = 24 * 60 * 60_000;

/** Open ones first. Among them, the kind counts most, then how often it came, halved for each day since it last did. */
export function byRank<Problem extends ProblemGlance>(problems: Problem[], now: Date): Problem[] {
  const score = ({ kind, count, lastAt }: Problem): number =>
    weights[kind] * Math.log2(1 + count) * 0.5 ** ((now.getTime() - lastAt.getTime()) / halfLifeMs);
  const standing = ({ state }: Problem): number => ["gone", "fixed", "dismissed", "open"].indexOf(state);
  return problems.toSorted((one, other) => standing(other) - standing(one) || score(other) - score(one));
}
