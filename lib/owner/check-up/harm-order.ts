import type { GateId } from "../../domain/gates/verdict";
import { checkUpSections } from "../../gates/check-up-layout";
import { gates } from "../../gates/gates";

/** The gates that a check-up reports on, most harmful first. */
export const checkUpGates: GateId[] = checkUpSections.flatMap((section) =>
  gates
    .flatMap(({ id, checkUp }) => (checkUp?.section === section.id ? { id, rank: checkUp.rank } : []))
    .sort((first, second) => first.rank - second.rank)
    .map(({ id }) => id),
);

/** Lower is worse. Gates that need a goal come last. */
export function harmRank(gate: GateId): number {
  return checkUpGates.includes(gate) ? checkUpGates.indexOf(gate) : checkUpGates.length;
}
