import { anonymous, isLiteral } from "../read/tokens";
import type { Unit } from "../read/types";
import { includesAll, likeness, type Pairing, pairByKey, pairByScore } from "./pair-off";

/** Which test became which. `old` and `now` hold those that have no partner. */
export type Matches = Pairing<Unit> & { pairs: [Unit, Unit][] };

const fullName = ({ suites, name }: Unit): string => [...suites, name].join("\n");
const bodyOf = (unit: Unit): string | null => (unit.content().isEmpty ? null : anonymous(unit.content().body));

/** A test is followed by its name or by its body, within a file and between files. */
export function matchTests(before: Unit[], after: Unit[]): Matches {
  const isTest = ({ kind }: Unit): boolean => kind === "test";
  const left = { old: before.filter(isTest), now: after.filter(isTest) };
  const pairs = [
    ...pairByKey(left, (unit) => `${unit.file}\n${fullName(unit)}\n${unit.signature}`),
    ...pairByKey(left, (unit) => `${fullName(unit)}\n${unit.signature}`),
    ...pairByKey(left, (unit) => `${unit.name}\n${bodyOf(unit)}`),
    ...pairByScore(left, (old, now) =>
      old.file === now.file && fullName(old) === fullName(now) ? 1 + alike(old, now) : 0,
    ),
    ...pairByKey(left, (unit) => `${unit.file}\n${fullName(unit)}`),
    ...pairByKey(left, bodyOf),
    ...pairByScore(left, (old, now) => {
      const points = alike(old, now) + (old.name === now.name ? 0.5 : 0);
      return points >= 0.7 && isOnTheSameMatter(old, now) ? points : 0;
    }),
  ];
  return { ...left, pairs };
}

/** Helpers are followed by name alone. One that is gone shows in the tests that called it. */
export function matchHelpers(before: Unit[], after: Unit[]): Matches {
  const isHelper = ({ kind }: Unit): boolean => kind === "helper";
  const left = { old: before.filter(isHelper), now: after.filter(isHelper) };
  const pairs = [
    ...pairByKey(left, (unit) => `${fullName(unit)}\n${unit.signature}`),
    ...pairByKey(left, (unit) => `${unit.file}\n${fullName(unit)}`),
  ];
  return { ...left, pairs };
}

/** Tests of one file look alike. A new one is an old one only if it keeps its values, or most of its name. */
function isOnTheSameMatter(old: Unit, now: Unit): boolean {
  const words = ({ name }: Unit): string[] =>
    name
      .toLowerCase()
      .split(/[\W_]+/)
      .filter((word) => word !== "test");
  return (
    likeness(words(old), words(now)) > 0.7 || includesAll(now.content().body, old.content().body.filter(isLiteral))
  );
}

function alike(old: Unit, now: Unit): number {
  return likeness(old.content().body, now.content().body);
}
