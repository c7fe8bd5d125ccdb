import { groupBy } from "../../analysis/group-by";
import type { Finding } from "../../domain/gates/verdict";
import { count, quoted } from "../../wording/count";
import { digest } from "../commands/digest";
import { conclude } from "../conclude";
import { defineExamination } from "../examination";
import type { Judgement } from "../gate";
import { type Copies, type Copy, findCopies, type LineRange } from "./find-copies";

const highestPercent = 10;

/** Anything shorter is often clearer repeated than shared. It adds to the share, but stops nothing. */
const fewestLines = 10;
const fewestNewLines = 7;

/** Up to this size, a pasted function and its original are a tenth of the app between them. */
const smallProject = { lines: 300, pastedLines: 14 };

export const examination = defineExamination({
  gather: findCopies,
  judge,
});

function judge({ looked, leftOut, measured }: Copies): Judgement {
  const { copies = [], copiedLines = 0, allLines = 1 } = measured ?? {};
  const percent = (100 * copiedLines) / Math.max(1, allLines);
  const long = copies.filter(({ lines, newLines }) => lines >= fewestLines && newLines >= fewestNewLines);
  const isPasted = ({ copy }: Copy): boolean =>
    allLines <= smallProject.lines && copy.end - copy.start + 1 >= smallProject.pastedLines;
  const held = percent > highestPercent ? long : long.filter(isPasted);
  const shareDetail = `${copiedLines} of the project's ${allLines} lines of logic (${percent.toFixed(1)}%) are copies; the limit is ${highestPercent}%, and no long copy in a project of up to ${smallProject.lines} lines.`;
  const read = `We read ${count(looked, "file")}`;
  return conclude(
    { findings: byPairOfFiles(held).map((group) => findingOf(group, shareDetail)), looked, leftOut },
    {
      passed:
        long.length > 0
          ? `${read}. Copies make up ${percent.toFixed(1)}% of the code. The limit is ${highestPercent}%.`
          : `${read}, and found no copied code to remove.`,
      nothingToCheck: "There is no app code to check for copies.",
    },
  );
}

/** Longest first. */
function byPairOfFiles(copies: Copy[]): [Copy, ...Copy[]][] {
  const longestFirst = copies.toSorted((a, b) => b.lines - a.lines);
  return [...groupBy(longestFirst, ({ copy, original }) => `${copy.file}\n${original.file}`).values()];
}

function findingOf(group: [Copy, ...Copy[]], shareDetail: string): Finding {
  const [{ copy, original }] = group;
  const [here, there] = [quoted(copy.file), quoted(original.file)];
  const where = copy.file === original.file ? `two places in ${here}` : `${here} and ${there}`;
  const at = ({ file, start, end }: LineRange): string => `${file}:${start}-${end}`;
  return {
    file: copy.file,
    line: copy.start,
    rule: `copied-code#${digest(original.file)}`,
    headline: `The same code is in ${where}. A fix to one copy would miss the other.`,
    fix: `Keep one copy of the code that is in ${where}. Use it from both.`,
    detail: [
      ...group.slice(0, 10).map((each) => `${at(each.copy)} repeats ${at(each.original)} (${each.lines} lines).`),
      shareDetail,
      "Extract one function or component, with what differs as its parameters, and call it from each place.",
    ].join("\n"),
  };
}
