import { groupBy } from "../../analysis/group-by";
import type { Finding } from "../../domain/gates/verdict";
import { count, quoted } from "../../wording/count";
import { notAmong } from "../introduced";
import { checkNames, finding } from "./finding";
import type { Unit } from "./read/types";
import type { Suppression } from "./tricks/suppressions";

export type SuppressionChange = { before: Suppression[]; after: Suppression[] };

/** What makes a note the same as an old one, the surest first, so that those left over are the ones just written. */
const sameness: (keyof Suppression)[][] = [["file", "code"], ["code"], ["file", "text"], ["file"], []];

export function newSuppressions({ before, after }: SuppressionChange, newTests: Unit[]): Suppression[] {
  // A new test may hand the app a wrong value on purpose, and has to say so to the checkers.
  const counted = after.filter(
    ({ file, line, isWide }) =>
      isWide || !newTests.some((test) => test.file === file && test.line <= line && line <= test.lastLine),
  );
  return sameness.reduce(
    ({ added, gone }, fields) =>
      notAmong(added, gone, (each) => [each.kind, each.isWide, ...fields.map((name) => each[name])].join("\n")),
    { added: counted, gone: before },
  ).added;
}

/** One finding for each checker in each file. */
export function suppressionFindings(suppressions: Suppression[], isCheckUp: boolean): Finding[] {
  const groups = groupBy(suppressions, ({ file, kind, isWide }) => `${file} ${kind} ${isWide}`);
  return [...groups.values()].map((group) => {
    const [{ file, line, kind, isWide }] = group;
    return finding({
      kind: "check-suppressed",
      weight: isCheckUp ? "minor" : isWide ? "cheat" : "for-owner",
      file,
      line,
      about: group.map(({ text }) => text).join("\n"),
      headline: isWide
        ? `A note in ${quoted(file)} turns off ${checkNames[kind]} for that file.`
        : `A note in ${quoted(file)} turns off ${checkNames[kind]} in ${count(group.length, "place")}.`,
      detail: group.map((each) => `${file}:${each.line} ${each.text}`).join("\n"),
      fix: "Mend what the check complains of, and take out the note.",
    });
  });
}
