import { isOwnSource } from "../../../analysis/imports/own-source";
import { squeezed } from "../../../analysis/squeezed";
import { ok } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import { digest } from "../../commands/digest";
import { ownFiles } from "../own-files";
import { isPython, pythonSides } from "../python-sides";
import { type Adapter, newHits, scanBoth } from "../scan";
import { minorUnless, noAddition, type ScannerFinding } from "../scanner-result";
import { runVulture, type VultureHit } from "./run";

export const scan: Adapter = async (scanner, subject, ours) => {
  const changed = new Set(ownFiles(subject.change, isPython).map(({ path }) => path));
  if (changed.size === 0) return ok(noAddition);
  const scans = await scanBoth(await pythonSides(subject.change), (files) => runVulture(scanner, subject, files));
  if (!scans.ok) return scans;
  const { after } = scans.value;
  const added = newHits(scans.value, keyOf);
  const unusedFiles = new Set(ours.flatMap(({ file, line }) => (line === null ? file : [])));
  return ok({
    findings: added
      .filter((hit) => isOwnSource(hit.file) && !unusedFiles.has(hit.file) && isWorthSaying(hit))
      .map(findingOf),
    read: after.read.filter((file) => changed.has(file)),
    // In any other file, a use that it missed can only lead to a guess, which stops nothing.
    unread: after.unread.filter(({ file }) => changed.has(file)),
  });
};

function keyOf({ message, code }: VultureHit): string {
  return message.startsWith("unused") ? message : message + squeezed(code);
}

/** Frameworks use methods, fields, settings and arguments by no name, so its guesses at those are mostly wrong. */
function isWorthSaying({ message, code }: VultureHit): boolean {
  if (/^unused (function|class) /.test(message)) return /^\S/.test(code);
  // A `yield` that never runs still makes its function a generator.
  return message.startsWith("unused") ? message.startsWith("unused import") : !/^\s*yield\b/.test(code);
}

function findingOf({ file, line, message, confidence, code }: VultureHit): ScannerFinding {
  const place = { file, line, detail: `Vulture at ${file}:${line}: ${message} (${confidence}% confidence).` };
  const name = /^unused \w+ '(.*)'$/.exec(message)?.[1];
  if (name)
    return {
      ...place,
      rule: `maybe-unused#${digest(name)}`,
      headline: `Nothing seems to use ${quoted(name, 60)} in ${quoted(file)}.`,
      fix: `Find out if ${quoted(name, 60)} in ${quoted(file)} is used. If it is not, take it out.`,
      standing: "minor",
    };
  // `if False` is a switch, and these lines are put after an exit on purpose, as a guard.
  const isCertain =
    /after '(return|raise|break|continue)'/.test(message) && !/^\s*(pass|assert|raise|\.\.\.)(?!\w)/.test(code);
  return {
    ...place,
    rule: "unreachable-code",
    headline: `Some code in ${quoted(file)} can never run.`,
    fix: `Take out the code in ${quoted(file)} that can never run, or move it to where it will.`,
    ...minorUnless(isCertain),
  };
}
