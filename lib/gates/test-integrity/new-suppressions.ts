import type { Suppression } from "../../evidence/test-code/suppressions";
import type { Unit } from "../../evidence/test-code/types";
import { notAmong } from "../introduced";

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
