import type { Edit, SgNode } from "@ast-grep/napi";
import type { Change, FileChange } from "../../../analysis/code/change";
import { parsedChange } from "../../../analysis/code/parsed-change";
import type { SourceFile } from "../../../analysis/code/source-file";
import { squeezed } from "../../../analysis/squeezed";
import { isTestFile } from "../../../domain/file-kinds";
import { type Way, waysToBreak } from "./ways-to-break";

/** The files of one broken version, by path. */
export type Break = Map<string, string>;

type Spot = { file: SourceFile; way: number; edit: Edit };

/** Two breaks made at once can cancel out, so a few are also made alone. */
const mostSingleBreaks = 6;

/** The app's files in which more than text, numbers or comments changed. */
export function changedLogic(change: Change): FileChange[] {
  return parsedChange(change, (path) => !isTestFile(path)).files.filter(
    ({ before, after }) => after && after.language !== "page" && (!before || logicOf(before) !== logicOf(after)),
  );
}

/** Versions of the new logic that are wrong on purpose, the most telling first. Data alone gives none. */
export function deliberateBreaks(files: FileChange[]): Break[] {
  const spots = files.flatMap(newSpots);
  const logic = spots.filter(({ file, way }) => !waysFor(file)[way]?.isText);
  if (logic.length === 0) return [];
  const ways = [...new Set(spots.map(({ way }) => way))].sort((first, second) => first - second);
  const together = ways.map((way) => spots.filter((spot) => spot.way === way));
  const crowded = together.filter((group) => group.length > 1).flat();
  const stride = Math.ceil(crowded.length / mostSingleBreaks);
  const alone = crowded.filter((_, index) => index % stride === 0).map((spot) => [spot]);
  return [...together, ...alone].map(applied);
}

function waysFor({ language }: SourceFile): Way[] {
  return language === "python" ? waysToBreak.python : waysToBreak.script;
}

function nodesOf(file: SourceFile, kinds: string[]): SgNode[] {
  // Only JavaScript's grammar and TSX have JSX, and asking another for it is an error.
  const known = kinds.filter((kind) => kind !== "jsx_text" || !/\.[cm]?ts$/i.test(file.path));
  return file.tree().findAll({ rule: { any: known.map((kind) => ({ kind })) } });
}

function newSpots({ before, after }: FileChange): Spot[] {
  if (!after) return [];
  return waysFor(after).flatMap(({ kinds, edit, isText }, way) => {
    // A number or a word is known by what stands around it.
    const key = (node: SgNode): string =>
      (isText ? (node.parent()?.parent() ?? node) : node).text().replace(/\s+/g, "");
    const old = new Set(before ? nodesOf(before, kinds).map(key) : []);
    return nodesOf(after, kinds)
      .filter((node) => !old.has(key(node)))
      .flatMap((node) => edit(node) ?? [])
      .map((made) => ({ file: after, way, edit: made }));
  });
}

/** Where one edit lies within another, only the inner one is made: the outer would take names away with it. */
function applied(spots: Spot[]): Break {
  const files = [...new Set(spots.map(({ file }) => file))];
  return new Map(
    files.map((file) => {
      const edits = spots.filter((spot) => spot.file === file).map(({ edit }) => edit);
      const holds = (outer: Edit, inner: Edit): boolean =>
        outer !== inner && outer.startPos <= inner.startPos && inner.endPos <= outer.endPos;
      return [file.path, file.tree().commitEdits(edits.filter((edit) => !edits.some((other) => holds(edit, other))))];
    }),
  );
}

/** The code with its text, numbers, comments and layout taken out. */
function logicOf(file: SourceFile): string {
  const textKinds = waysFor(file).flatMap(({ kinds, isText }) => (isText ? kinds : []));
  const blanks = nodesOf(file, [...textKinds, "comment"]).map((node) => node.replace(""));
  return squeezed(file.tree().commitEdits(blanks));
}
