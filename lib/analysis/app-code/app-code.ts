import { isTestFile } from "../../domain/file-kinds";
import { oneOf } from "../../domain/one-of";
import type { Change, FileChange } from "../code/change";
import { type ParsedChange, parsedChange } from "../code/parsed-change";
import type { SourceFile } from "../code/source-file";
import { ofKind } from "./nodes";

const deepestCalls = 100;

const notTheApp = oneOf(
  /\.d\.[cm]?ts$|\.pyi$|\.(stories|config)\.\w+$/i,
  /(^|\/)(dist|build|_?vendor(ed)?|third[_-]party|__mocks__|fixtures|migrations|benchmarks?|\.\w+)\//i,
  /^(scripts?|docs?|examples?)\/|^setup\.py$/i,
);

/** The changed code that visitors depend on. */
export function appCode(change: Change): ParsedChange {
  const libraries = new Set(change.before ? [] : change.files.filter(isCopiedLibrary).map(({ path }) => path));
  const code = parsedChange(change, (path) => !isTestFile(path) && !notTheApp.test(path) && !libraries.has(path));
  const tangled = code.files.filter(({ after }) => after && isTangled(after));
  return {
    files: code.files
      .filter((file) => !tangled.includes(file))
      .map((file) => (file.before && isTangled(file.before) ? { ...file, before: null } : file)),
    leftOut: [
      ...code.leftOut,
      ...[...libraries].map((file) => ({ file, reason: "installed" as const })),
      ...tangled.map(({ path }) => ({ file: path, reason: "minified" as const })),
    ],
  };
}

/** Known by its size and its banner, which a change could add, so this holds only in a check-up. */
function isCopiedLibrary({ path, after }: FileChange): boolean {
  return (
    path.endsWith(".js") &&
    !!after &&
    after.text.length > 20_000 &&
    /^\s*\/\*!|@license\b/.test(after.text.slice(0, 500))
  );
}

/** Calls nested or chained deeper than anyone writes them, which would take minutes to follow. */
function isTangled(file: SourceFile): boolean {
  // A short file is quick to read, however deep.
  if (file.text.split("(", 5 * deepestCalls).length < 5 * deepestCalls) return false;
  const open: number[] = [];
  return ofKind(file.tree(), file.language === "python" ? "call" : "call_expression").some((call) => {
    const { start, end } = call.range();
    while (open.length > 0 && (open.at(-1) ?? 0) <= start.index) open.pop();
    return open.push(end.index) > deepestCalls;
  });
}
