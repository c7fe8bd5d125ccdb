import { ok, type Result } from "../../model/problem";
import type { LeftOut } from "../../model/verdict";
import type { Change, FileChange } from "../code/change";
import { languageOf } from "../code/languages";
import { isMinified } from "../code/parsed-change";
import type { SourceFile } from "../code/source-file";
import { isFromKit, isOwnSource, ownChange, saysGenerated } from "../imports/own-source";
import type { Subject } from "../subject";
import { codeLinesOf } from "./code-lines";
import { couldHoldCopy, growthOf, newlyRepeated } from "./repeated-runs";
import { runJscpd, type Stretch } from "./run-jscpd";

export type Place = { file: string; start: number; end: number };

/** `lines` counts lines of logic, and `newLines` about how many of them were not a repeat before. */
export type Copy = { copy: Place; original: Place; lines: number; newLines: number };

export type Copies = {
  looked: number;
  leftOut: LeftOut[];
  /** Null when the change repeats nothing, so that the project was not measured. */
  measured: { copies: Copy[]; copiedLines: number; allLines: number } | null;
};

const dataOrSettings =
  /(^|\/)(locales?|i18n|l10n|translations?|langs?|seeds?|seeders)\/|(^|[/._-])(data|seeds?|translations?)\.\w+$|\.config\.\w+$/i;

export async function findCopies(subject: Subject): Promise<Result<Copies>> {
  const { files, leftOut } = ownChange(subject.change, (file) => !dataOrSettings.test(file));
  const unmeasured = { looked: files.filter(({ after }) => after).length, leftOut, measured: null };
  const growth = growthOf(files);
  if (!couldHoldCopy(growth)) return ok(unmeasured);
  const project = await countedFiles(subject.change, files);
  const repeated = newlyRepeated(growth, project);
  if (repeated.size === 0) return ok(unmeasured);
  const pairs = await runJscpd(subject, project);
  if (!pairs.ok) return pairs;

  const grownIn = new Map(files.map((file) => [file.path, growthOf([file])]));
  const newShare = (stretch: Stretch): number => {
    const grown = grownIn.get(stretch.file.path);
    if (!grown) return 0;
    const { runs, starts } = codeLinesOf(stretch.file);
    const inside = runs.filter((_, index) => covers(stretch, starts[index] ?? 0));
    return inside.filter((run) => repeated.has(run) && (grown.get(run) ?? 0) > 0).length / Math.max(1, inside.length);
  };
  const copies = pairs.value.map(([first, second]): Copy => {
    const [original, copy] = newShare(first) > newShare(second) ? [second, first] : [first, second];
    const lines = Math.min(linesIn(first).length, linesIn(second).length);
    return { copy: placeOf(copy), original: placeOf(original), lines, newLines: Math.round(lines * newShare(copy)) };
  });
  const copied = pairs.value.flatMap(([, second]) => linesIn(second).map((line) => `${line} ${second.file.path}`));
  // jscpd's own total leaves out every file that is too small to hold a copy.
  const allLines = project.reduce((sum, file) => sum + codeLinesOf(file).lines.length, 0);
  return ok({ ...unmeasured, measured: { copies, copiedLines: new Set(copied).size, allLines } });
}

async function countedFiles(change: Change, changed: FileChange[]): Promise<SourceFile[]> {
  const touched = new Set(change.files.map(({ path }) => path));
  const others = [...change.after.files.keys()].filter(
    (file) =>
      languageOf(file) &&
      !touched.has(file) &&
      isOwnSource(file) &&
      !dataOrSettings.test(file) &&
      !isFromKit(change, file),
  );
  const { files } = await change.after.open(others);
  return [
    ...files.filter((file) => !saysGenerated(file) && !isMinified(file)),
    ...changed.flatMap(({ after }) => after ?? []),
  ];
}

function covers({ start, end }: Stretch, line: number): boolean {
  return start <= line && line <= end;
}

function linesIn(stretch: Stretch): number[] {
  return codeLinesOf(stretch.file).lines.filter((line) => covers(stretch, line));
}

function placeOf({ file, start, end }: Stretch): Place {
  return { file: file.path, start, end };
}
