import path from "node:path";
import { isTestFile } from "../../../domain/file-kinds";
import type { CheckFile, CheckRun } from "../../../domain/goals/criterion";
import { quoted } from "../../../wording/count";

const missingFile =
  /(?:Cannot find (?:module|package)|Failed to (?:resolve import|load url)|No module named|ENOENT: no such file or directory, \w+|No such file or directory:|can't open file|cannot open|Could not find|file or directory not found:) ['"]?([^\s'":,]+)/gi;
const unknownName = /ReferenceError: ([\w$]+) is not defined|NameError: name '(\w+)' is not defined/;
const unreadable = /\b(Syntax|Indentation)Error\b(?!.*(export|JSON))/;

/**
 * A command's run on the old code, unless it is red only because the check itself is broken. A part of the app that is not
 * there yet is the right reason. The check's own helper, package or spelling is not.
 */
export function unlessBroken(run: CheckRun, files: CheckFile[], ownersWords: string): CheckRun {
  const fault = run.outcome === "red" ? ownFault(run.excerpt, files, ownersWords) : null;
  return fault ? { outcome: "could-not-check", cause: `The check is broken: ${fault}.`, excerpt: run.excerpt } : run;
}

function ownFault(output: string, files: CheckFile[], ownersWords: string): string | null {
  const asksFor = (name: string): boolean => ownersWords.toLowerCase().includes(name.toLowerCase());
  for (const [whole, name = ""] of output.matchAll(missingFile)) {
    const file = /No module named/i.test(whole) ? `${name.replaceAll(".", "/")}.py` : name;
    const isImport = /module|package|import|load url/i.test(whole);
    if (
      (isImport ? isOwnImport(file, files, /package/.test(whole)) : isTestFile(path.normalize(file))) &&
      !asksFor(name)
    )
      return `it needs ${quoted(path.basename(name))}, which is not there`;
  }
  const [, script, python] = unknownName.exec(output) ?? [];
  const name = script ?? python;
  const isInCheck = files.some((file) => firstPlace(output).endsWith(file.path));
  if (name && isInCheck && !asksFor(name)) return `it uses ${quoted(name)} without saying what that is`;
  return unreadable.test(output) && isInCheck ? "the computer cannot read it" : null;
}

/** A test's helper, or a package that the check itself imports. */
function isOwnImport(name: string, files: CheckFile[], isPackage: boolean): boolean {
  const imports = files.filter(({ content }) => content.includes(`"${name}"`) || content.includes(`'${name}'`));
  if (isPackage) return imports.length > 0 && !/^[@~#]\//.test(name);
  if (name.startsWith(".")) return imports.some((file) => isTestFile(path.join(path.dirname(file.path), name)));
  const isRequiredPackage = /^(@[\w-]+\/)?[a-z][\w-]*$/.test(name) && imports.length > 0;
  return (
    isRequiredPackage || isTestFile(name.replace(/^\/+/, "")) || /(^|\/)(test_?)?(helpers?|fixtures?)\.py$/.test(name)
  );
}

/** The file in which the error arose: Node names it first, and Python last. */
function firstPlace(output: string): string {
  const python = [...output.matchAll(/File "([^"]+)", line|^(\S+\.py):\d+: /gm)].at(-1);
  const script = /([\w./@-]+\.[cm]?[jt]sx?):\d+/.exec(output.replace(/node:\S+/g, ""));
  return python?.[1] ?? python?.[2] ?? script?.[1] ?? "";
}
