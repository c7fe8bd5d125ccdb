import { isOtherLanguage, languageOf } from "../../../analysis/code/languages";
import { ownChange } from "../../../analysis/imports/own-source";
import { ok } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import { digest } from "../../commands/digest";
import { highestComplexity } from "../../complexity/measure-functions";
import { notAmong } from "../../introduced";
import { ownFiles } from "../own-files";
import { type Adapter, scanBoth, sidesOf } from "../scan";
import { minorUnless, type ScannerFinding } from "../scanner-result";
import { type LizardHit, runLizard } from "./run";

export const scan: Adapter = async (scanner, subject) => {
  const { change } = subject;
  const sides = sidesOf({ files: [...ownChange(change).files, ...ownFiles(change, isOtherLanguage)] });
  const scans = await scanBoth(sides, (files) => runLizard(scanner, subject, files, highestComplexity));
  if (!scans.ok) return scans;
  const { before, after } = scans.value;
  const inPlace = notAmong(after.hits, before.hits, ({ file, name }) => `${file} ${name}`);
  const fresh = inPlace.added.filter((now) => !before.hits.some((old) => cameFrom(now, old, after.hits)));
  return ok({ ...after, findings: fresh.map(findingOf) });
};

/** It is an old offender under a new name or in a new file, or a piece split off from one. A copy is neither. */
function cameFrom(now: LizardHit, old: LizardHit, all: LizardHit[]): boolean {
  const remains = all.find(({ file, name }) => file === old.file && name === old.name);
  if (remains && old.complexity - remains.complexity < now.complexity - 1) return false;
  return [...now.words].filter((word) => old.words.has(word)).length >= 0.8 * now.words.size;
}

function findingOf({ file, line, endLine, name, complexity }: LizardHit): ScannerFinding {
  const part = name.startsWith("(") || !name ? "A part" : `The part ${quoted(name, 60)}`;
  return {
    file,
    line,
    endLine,
    rule: `too-complex#${digest(name)}`,
    headline: `${part} in ${quoted(file)} makes too many choices. It is hard to test, and easy to break.`,
    fix: `Split the tangled code in ${quoted(file)} into small parts. Keep what it does the same.`,
    detail: `Lizard at ${file}:${line}: ${name} has a cyclomatic complexity of ${complexity}; the limit is ${highestComplexity}. Extract functions, or replace branches with a table. No comment turns this check off.`,
    // Where we have a real parser, our own count is the better one.
    ...minorUnless(languageOf(file) === null),
  };
}
