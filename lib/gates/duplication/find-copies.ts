import type { Change } from "../../analysis/code/change";
import { languageOf } from "../../analysis/code/languages";
import { isMinified } from "../../analysis/code/parsed-change";
import type { SourceFile } from "../../analysis/code/source-file";
import { isFromKit, isOwnSource, isTranslation, ownChange, saysGenerated } from "../../analysis/imports/own-source";
import { rememberByContent } from "../../analysis/imports/remember";
import type { LeftOut } from "../../domain/gates/verdict";
import { ok, type Result } from "../../domain/problem";
import type { Subject } from "../subject";
import { codeLinesOf } from "./code-lines";
import { couldHoldCopy, growthOf, newlyRepeated } from "./repeated-runs";
import { runJscpd, type Stretch } from "./run-jscpd";

export type LineRange = { file: string; start: number; end: number };

/** `lines` counts lines of logic, and `newLines` about how many of them were not a repeat before. */
export type Copy = { copy: LineRange; original: LineRange; lines: number; newLines: number };

export type Copies = {
  looked: number;
  leftOut: LeftOut[];
  /** Null when the change repeats nothing, so that the project was not measured. */
  measured: { copies: Copy[]; copiedLines: number; allLines: number } | null;
};

export async function findCopies(subject: Subject): Promise<Result<Copies>> {
  const { files, leftOut } = ownChange(subject.change, (file) => holdsLogic(file));
  const unmeasured = { looked: files.filter(({ after }) => after).length, leftOut, measured: null };
  const growth = growthOf(files);
  if (!couldHoldCopy(growth)) return ok(unmeasured);
  const { change } = subject;
  const [others, changed] = [untouchedFiles(change), files.flatMap(({ after }) => after ?? [])];
  const runs = [
    ...(await countedRuns.ofFiles(change.after, others)).values(),
    ...changed.map((file) => codeLinesOf(file).runs),
  ];
  const repeated = newlyRepeated(growth, runs);
  if (repeated.size === 0) return ok(unmeasured);
  const project = [...(await change.after.open(others)).files.filter(isCounted), ...changed];
  const pairs = await runJscpd(subject, project);
  if (!pairs.ok) return pairs;

  const grownIn = new Map(files.map((file) => [file.path, growthOf([file])]));
  const newLinesIn = (stretch: Stretch): number => {
    const grown = grownIn.get(stretch.file.path);
    return grown ? linesOfNewRepeat(stretch, (run) => repeated.has(run) && (grown.get(run) ?? 0) > 0) : 0;
  };
  const copies = pairs.value.map(([first, second]): Copy => {
    const [original, copy] = newLinesIn(first) > newLinesIn(second) ? [second, first] : [first, second];
    const lines = Math.min(linesIn(first).length, linesIn(second).length);
    return { copy: placeOf(copy), original: placeOf(original), lines, newLines: newLinesIn(copy) };
  });
  const copied = pairs.value.flatMap(([, second]) => linesIn(second).map((line) => `${line} ${second.file.path}`));
  // jscpd's own total leaves out every file that is too small to hold a copy.
  const allLines = project.reduce((sum, file) => sum + codeLinesOf(file).lines.length, 0);
  return ok({ ...unmeasured, measured: { copies, copiedLines: new Set(copied).size, allLines } });
}

function holdsLogic(file: string): boolean {
  return !isTranslation(file) && !/(^|\/)(seeds?|seeders)\/|(^|[/._-])seeds?\.\w+$|\.config\.\w+$/i.test(file);
}

function untouchedFiles(change: Change): string[] {
  const touched = new Set(change.files.map(({ path }) => path));
  return [...change.after.files.keys()].filter(
    (file) =>
      languageOf(file) && !touched.has(file) && isOwnSource(file) && holdsLogic(file) && !isFromKit(change, file),
  );
}

function isCounted(file: SourceFile): boolean {
  return !saysGenerated(file) && !isMinified(file);
}

const countedRuns = rememberByContent((file) => (isCounted(file) ? codeLinesOf(file).runs : new Int32Array()));

/** In a stretch that is mostly old, only its longest new piece counts: edits that keep two old copies in step add none. */
function linesOfNewRepeat(stretch: Stretch, isNew: (run: number) => boolean): number {
  const { runs, starts } = codeLinesOf(stretch.file);
  const tally = { all: 0, fresh: 0, longest: 0 };
  const piece = new Set<number>();
  for (const [index, line] of starts.entries()) {
    if (!covers(stretch, line)) continue;
    tally.all++;
    if (isNew(runs[index] ?? 0)) {
      tally.fresh++;
      tally.longest = Math.max(tally.longest, piece.add(line).size);
    } else piece.clear();
  }
  const share = tally.fresh / Math.max(1, tally.all);
  return share >= 0.5 ? Math.round(share * linesIn(stretch).length) : tally.longest;
}

function covers({ start, end }: Stretch, line: number): boolean {
  return start <= line && line <= end;
}

function linesIn(stretch: Stretch): number[] {
  return codeLinesOf(stretch.file).lines.filter((line) => covers(stretch, line));
}

function placeOf({ file, start, end }: Stretch): LineRange {
  return { file: file.path, start, end };
}
