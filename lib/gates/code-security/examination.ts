import type { LeftOut } from "../../domain/gates/verdict";
import { ok } from "../../domain/problem";
import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import type { Judgement } from "../gate";
import { notAmong } from "../introduced";
import { findFlaws } from "./find-flaws";
import { findingOf } from "./findings";
import { gatherReach, type Reaches } from "./reach/gather-reach";
import type { SecurityFlaw } from "./rules/flaw";

/**
 * `catalogue/` holds sources, sinks and cleaners as data, `syntax/` turns both languages into one kind of tree, `flow/`
 * walks it, and `rules/` judges what the walk shows. A rule needs a failing case and a harmless look-alike in `fixtures/`.
 */
export const examination = defineExamination({
  gather: async ({ change }) => ok(await gatherReach(change)),
  judge,
});

function judge({ before, after, looked, leftOut }: Reaches): Judgement {
  const { flaws, cutShort } = findFlaws(after);
  const old = flaws.length > 0 && before ? findFlaws(before).flaws : [];
  const unfinished = cutShort
    .filter((file) => looked.includes(file) && leftOut.every((each) => each.file !== file))
    .map((file): LeftOut => ({ file, reason: "partly-parsed" }));
  return conclude(
    {
      findings: oneForEachPlace(newAmong(flaws, old)).map(findingOf),
      looked: looked.length,
      leftOut: [...leftOut, ...unfinished],
    },
    {
      passed: `We found no known way to break in. We read ${count(looked.length, "file")}.`,
      nothingToCheck: "There was no app code to check for ways to break in.",
    },
  );
}

/** The closest likeness is paired off first, so that a copy is blamed and not its original. What only moved is not new. */
function newAmong(now: SecurityFlaw[], old: SecurityFlaw[]): SecurityFlaw[] {
  const exact = notAmong(
    now,
    old,
    ({ kind, key, file, code, taint }) => `${kind} ${key} ${file} ${code} ${taint?.trail[0]?.path}`,
  );
  return notAmong(exact.added, exact.gone, ({ kind, key }) => `${kind} ${key}`).added;
}

/** Where several values reach one sink, real input tells the story best. */
function oneForEachPlace(flaws: SecurityFlaw[]): SecurityFlaw[] {
  const places = new Map<string, SecurityFlaw>();
  for (const flaw of flaws) {
    const place = `${flaw.kind} ${flaw.file} ${flaw.kind === "exposed-key" ? flaw.subject : flaw.line}`;
    const held = places.get(place);
    if (!held || (held.taint?.origin !== "input" && flaw.taint?.origin === "input")) places.set(place, flaw);
  }
  return [...places.values()].sort((one, other) => one.file.localeCompare(other.file) || one.line - other.line);
}
