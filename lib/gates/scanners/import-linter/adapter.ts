import type { Change } from "../../../analysis/code/change";
import { formerPaths } from "../../../analysis/imports/former-paths";
import { squeezed } from "../../../analysis/squeezed";
import { ok } from "../../../domain/problem";
import { count, quoted } from "../../../wording/count";
import { digest } from "../../commands/digest";
import { notAmong } from "../../introduced";
import { isPython, pythonSides } from "../python-sides";
import { type Adapter, linesOf, type Sides, scanBoth } from "../scan";
import { noAddition, type ScannerFinding } from "../scanner-result";
import { readImportContracts } from "./contracts";
import { type ImportLinterHit, runImportLinter } from "./run";

export const scan: Adapter = async (scanner, subject) => {
  const { change } = subject;
  if (!change.files.some(({ path }) => isPython(path))) return ok(noAddition);
  const found = await readImportContracts(change.before ?? change.after);
  if (!found.ok) return found;
  const contracts = found.value;
  if (!contracts) return ok(noAddition);

  const sides = await pythonSides(change);
  const scans = await scanBoth(sides, (files) => runImportLinter(scanner, subject, files, contracts));
  if (!scans.ok) return scans;
  const { before, after } = scans.value;
  const { added } = notAmong(after.hits, before.hits, ({ contract, text }) => contract + text.replace(/ \(.*/, ""));
  const blamed = added.filter(isNewIn(change, sides));
  // A contract can also be broken by moving a file, with no new import in it.
  const known = new Set([...before.hits, ...blamed].map(({ contract }) => contract));
  const moved = before.unread.length > 0 ? [] : added.filter(({ contract }) => !known.has(contract));
  return ok({
    ...after,
    findings: [...blamed, ...moved].map((hit) => findingOf(hit, after.hits)),
    caveat: contracts.custom > 0 ? `It did not check ${count(contracts.custom, "rule")} of a custom kind.` : undefined,
  });
};

/** The report gives whole chains of imports, and one new import brings the chain's old ones to light. */
function isNewIn(change: Change, sides: Sides): (hit: ImportLinterHit) => boolean {
  const [oldLines, newLines, former] = [linesOf(sides.before), linesOf(sides.after), formerPaths(change)];
  return ({ file, line }) => {
    if (file === null || line === null) return true;
    const statement = statementAt(newLines(file), line);
    const old = oldLines(former.get(file) ?? file);
    return !old.some((text, index) => text.includes("import") && statementAt(old, index + 1) === statement);
  };
}

/** With the names that follow in brackets, since each can be a module. */
function statementAt(lines: string[], line: number): string {
  const first = lines[line - 1] ?? "";
  return squeezed(
    first.includes("(")
      ? lines
          .slice(line - 1, line + 200)
          .join("")
          .split(")")[0]
      : first,
  );
}

function findingOf({ contract, text, file, line }: ImportLinterHit, all: ImportLinterHit[]): ScannerFinding {
  const rule = quoted(contract, 80);
  const others = all.filter((hit) => hit.contract === contract && hit.text !== text).slice(0, 12);
  return {
    file,
    line,
    rule: `broken-contract#${digest(contract)}`,
    headline: file
      ? `${quoted(file)} reaches into a part that it must not use. That breaks the rule ${rule}.`
      : `The parts of your app are not laid out as the rule ${rule} says.`,
    fix: `Change the code so that it keeps the rule ${rule}.`,
    detail: [
      `import-linter: the contract "${contract}" is broken. Editing the contract has no effect.`,
      text,
      ...others.map((hit) => hit.text),
    ].join("\n"),
  };
}
