import { deletes } from "../files";
import { literal } from "../options";
import type { Arg, Effect, ShellCall } from "../types";
import { fillIn } from "./wrappers";

const startsCommand = /^-(exec|execdir|ok|okdir)$/;

export function find({ args, scope, run }: ShellCall): Effect[] {
  const files = foundFiles(args);
  return args.flatMap(({ text }, index) => {
    if (text === "-delete") return files.flatMap((file) => deletes(file, scope));
    if (!startsCommand.test(text)) return [];
    const after = args.slice(index + 1);
    const end = after.findIndex((word) => word.text === ";" || word.text === "+");
    return run(fillIn(end === -1 ? after : after.slice(0, end), "{}", files));
  });
}

/** Patterns that stand for what a search would find: `find src -name "*.js"` gives `src/*.js`. */
export function foundFiles(allArgs: Arg[]): Arg[] {
  const args = allArgs.filter(({ text }) => !/^-[HLP]$/.test(text));
  // Nothing is lost with an empty file or folder.
  if (args.some(({ text }) => text === "-empty") && !args.some(({ text }) => /^(!|-not|-o|-or)$/.test(text))) return [];
  const firstTest = args.findIndex(({ text }) => /^[-(!]/.test(text));
  const starts = firstTest === -1 ? args : args.slice(0, firstTest);
  const names = args.filter((_, index) => /^-i?name$/.test(args[index - 1]?.text ?? "") && !isExcluded(args, index));
  return (starts.length > 0 ? starts : [literal(".")]).flatMap((start) =>
    (names.length > 0 ? names : [literal("*")]).map((name) => ({
      text: `${start.text}/${name.text}`,
      known: start.known && name.known,
      many: true,
    })),
  );
}

/** `! -name x` and `-name x -prune -o` find everything but x. */
function isExcluded(args: Arg[], index: number): boolean {
  const skipped = args[index + 1]?.text === "-prune" && args[index + 2]?.text === "-o";
  return skipped || /^(!|-not)$/.test(args[index - 2]?.text ?? "");
}
