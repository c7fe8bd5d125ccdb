import type { VisualFlawKind } from "../../browser/measure/types";
import { pageKey } from "../../browser/pages/addresses";
import type { SeenFlaw } from "../../browser/pages/survey-pages";
import type { Age } from "./new-or-old";

/** Flaws that one edit would mend. `first` speaks for them. */
export type Group = {
  key: string;
  first: SeenFlaw;
  flaws: SeenFlaw[];
  minor: boolean;
  inherited: boolean;
  picture?: string;
  /** For the builder. */
  note?: string;
};

/** Worst first. Those from `refused-host` on never block. */
const order: VisualFlawKind[] = [
  "broken-page",
  "page-error",
  "failed-request",
  "overflow",
  "cut-off",
  "contrast",
  "small-text",
  "small-target",
  "refused-host",
  "outside-failure",
  "access",
];

/** Old flaws are dropped: they belong to the check-up. */
export function groupFlaws(flaws: SeenFlaw[], ageOf: (flaw: SeenFlaw) => Age): Group[] {
  const groups = new Map<string, Group>();
  for (const flaw of flaws.toSorted((one, other) => order.indexOf(one.kind) - order.indexOf(other.kind))) {
    const age = ageOf(flaw);
    if (age === "old") continue;
    const inherited = age === "inherited";
    const minor = inherited || flaw.inDoubt === true || order.indexOf(flaw.kind) >= order.indexOf("refused-host");
    const key = `${minor} ${flaw.kind} ${sharedBy(flaw)}`;
    const group = groups.get(key) ?? { key, first: flaw, flaws: [], minor, inherited };
    group.flaws.push(flaw);
    groups.set(key, group);
  }
  return [...groups.values()].sort((one, other) => Number(one.minor) - Number(other.minor));
}

function sharedBy({ kind, cause, page, thing }: SeenFlaw): string {
  if (kind === "broken-page") return pageKey(page);
  return kind === "overflow" || kind === "cut-off" || kind === "small-target" ? `${thing?.marks[0]}` : cause;
}
