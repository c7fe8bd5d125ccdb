import { blocks, type Finding, isMinor, kindOf, type Verdict } from "../../domain/gates/verdict";
import type { Attempt } from "../../domain/goals/task";

/** What is left to do after a try, by kind. A kind whose gates did not get to run is endless. */
export type Distance = [criteria: number, faults: number, looks: number, remarks: number];

const endless = Number.POSITIVE_INFINITY;

/** From check results alone. A criterion of which half the tests or steps pass counts as half. */
export function distanceOf({ verdicts }: Pick<Attempt, "verdicts">): Distance {
  const blocking = verdicts.filter(blocks);
  if (blocking.some(hidesTheRest)) return [endless, endless, endless, endless];
  const red = blocking.flatMap(({ findings }) => findings).filter(isRedCriterion);
  const criteria = red.reduce((sum, { passing = 0 }) => sum + 1 - passing, 0);
  const [looks, remarks] = ["visual", "review"].map((id) => failuresIn(blocking.filter((each) => each.id === id)));
  const faults = failuresIn(blocking) - red.length - (looks ?? 0) - (remarks ?? 0);
  if (criteria + faults > 0) return [criteria, faults, endless, endless];
  return [0, 0, looks ?? 0, looks ? endless : (remarks ?? 0)];
}

/** How many checks fail. */
export function failuresIn(verdicts: Verdict[]): number {
  return verdicts
    .filter(blocks)
    .reduce((sum, { findings }) => sum + Math.max(1, findings.filter((each) => !isMinor(each)).length), 0);
}

/**
 * The tries that made progress: no earlier one was as good in every kind. Kinds are not added up, or a try that did next to
 * nothing, and so broke nothing, would outrank all the real work after it. The first has nothing to improve on.
 */
export function advances<Try extends Pick<Attempt, "verdicts">>(tries: Try[]): Try[] {
  const distances = tries.map(distanceOf);
  const isMatched = (distance: Distance, index: number): boolean =>
    distances.slice(0, index).some((earlier) => earlier.every((left, kind) => left <= (distance[kind] ?? 0)));
  return tries.filter((_, index) => index > 0 && !isMatched(distances[index] as Distance, index));
}

/** The tries since the last that made progress. */
export function stalled<Try extends Pick<Attempt, "verdicts">>(tries: Try[]): Try[] {
  const latest = advances(tries).at(-1);
  return latest ? tries.slice(tries.indexOf(latest) + 1) : tries;
}

/** The rejected tries of the approach under way. A keep, a pivot or the owner's word ends one. */
export function currentApproach(attempts: Attempt[]): Attempt[] {
  const ended = attempts.findLastIndex(
    // The quick lane has a limit of its own, after which the full loop gets its turn.
    ({ state, pivot, objection, lane }) =>
      state !== "rejected" || pivot !== null || objection !== null || lane === "quick",
  );
  return attempts.slice(ended + 1);
}

function isRedCriterion(finding: Finding): boolean {
  return kindOf(finding) === "criterion-red";
}

/** With packages refused or code that cannot be read, few checks fail only because few could run. */
function hidesTheRest({ id, findings }: Verdict): boolean {
  return id === "packages" || findings.some((finding) => ["syntax", "criterion-unchecked"].includes(kindOf(finding)));
}
