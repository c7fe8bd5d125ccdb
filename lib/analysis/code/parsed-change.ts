import type { LeftOut } from "../../domain/gates/verdict";
import { parseScript } from "../syntax/parse-script";
import type { Change, FileChange } from "./change";
import { hasErrors, isOtherLanguage, languageOf } from "./languages";
import type { SourceFile } from "./source-file";

/** The changed JavaScript, TypeScript, Python and pages, and the changed code that cannot be judged by its tree. */
export type ParsedChange = { files: FileChange[]; leftOut: LeftOut[] };

/** `wanted` narrows it to the files that a gate should read. A file that is partly parsed is in both lists. */
export function parsedChange(change: Change, wanted: (path: string) => boolean = () => true): ParsedChange {
  const files: FileChange[] = [];
  const leftOut = change.leftOut.filter(
    ({ file, reason }) => wanted(file) && (languageOf(file) || reason === "installed"),
  );
  for (const file of change.files.filter(({ path }) => wanted(path))) {
    const { path, before, after } = file;
    if (after && isOtherLanguage(path)) leftOut.push({ file: path, reason: "other-language" });
    if (!languageOf(path)) continue;
    const reason = after && obstacle(after, before);
    if (reason) leftOut.push({ file: path, reason });
    if (!reason || reason === "partly-parsed")
      files.push(before && isMinified(before) ? { ...file, before: null } : file);
  }
  return { files, leftOut };
}

const longLine = 1000;

/** Most of it is on very long lines of dense code. One long string, such as a picture, does not make it so. */
export function isMinified({ text, language }: SourceFile): boolean {
  if (language !== "script") return false;
  const dense = text
    .split("\n")
    .filter((line) => line.length > longLine && line.split(/[;{}(]/).length > line.length / 60);
  return dense.join("").length > text.length / 2;
}

/** Named or placed like what a tool made, or like a copy of someone else's library. */
export function looksBundled(path: string): boolean {
  return /[.-](min|bundle|chunk|umd)\.[cm]?js$|(^|\/)(dist|build|out|_?vendor(ed)?|third[_-]party|static|assets|\.yarn)\//i.test(
    path,
  );
}

function obstacle(file: SourceFile, before: SourceFile | null): LeftOut["reason"] | null {
  if (isMinified(file)) return looksBundled(file.path) ? "bundle" : "minified";
  if (parsesWhole(file)) return null;
  // The grammar lags behind the language, and pages hold template tags. Neither is the change's fault.
  const isSound = file.language === "page" || (file.language === "script" && parseScript(file)?.length === 0);
  return isSound || (before && !parsesWhole(before)) ? "partly-parsed" : "unparsed";
}

const whole = new WeakMap<SourceFile, boolean>();

function parsesWhole(file: SourceFile): boolean {
  const answer = whole.get(file) ?? !hasErrors(file.tree());
  whole.set(file, answer);
  return answer;
}
