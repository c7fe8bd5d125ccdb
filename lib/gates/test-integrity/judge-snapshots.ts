import type { FileChange } from "../../analysis/code/change";
import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import { includesAll, pairByKey } from "./compare/pair-off";
import { finding } from "./finding";
import { isSnapshot } from "./read/file-roles";

type Saved = { file: string; name: string; value: string };

/** Saved answers that were rewritten, or dropped from a test that is still there. New ones take nothing away. */
export function judgeSnapshots(files: FileChange[], isGone: (test: string) => boolean): Finding[] {
  const left = {
    old: files.flatMap(({ path, before }) => (before ? savedIn(path, before.text) : [])),
    now: files.flatMap(({ path, after }) => (after ? savedIn(path, after.text) : [])),
  };
  pairByKey(left, ({ name, value }) => `${name}\n${steady(value)}`);
  pairByKey(left, ({ value }) => steady(value));
  const rewritten = pairByKey(left, ({ file, name }) => `${file}\n${name}`).filter(
    ([old, now]) =>
      (isSnapshot(old.file) && !/cases\.\w+$/.test(old.file)) || !includesAll(wordsOf(now.value), wordsOf(old.value)),
  );
  return [
    ...rewritten.map(([old, now]) => changed(old, now)),
    ...left.old.filter(({ name }) => !isGone(name)).map((old) => changed(old)),
  ];
}

const wordsOf = (text: string): string[] => text.match(/[\w.-]+/g) ?? [];

/** Jest has changed how it writes plain objects and quotes. */
function steady(value: string): string {
  return value.replace(/\b(Object|Array) (?=[{[])|\\+(?=")/g, "").replace(/\s+/g, "");
}

function savedIn(file: string, text: string): Saved[] {
  const pieces = text.split(/^exports\[`(.*)`\] = `|^# name: (.*)$/m);
  if (pieces.length === 1) return [{ file, name: "", value: text }];
  const saved: Saved[] = [];
  for (let index = 1; index < pieces.length; index += 3) {
    const value = (pieces[index + 2] ?? "")
      .trim()
      .replace(/(`;|# ---)$/, "")
      .trim();
    saved.push({ file, name: pieces[index] ?? pieces[index + 1] ?? "", value });
  }
  return saved;
}

function changed(old: Saved, now?: Saved): Finding {
  const subject = old.name
    ? `The saved answer for the test ${quoted(old.name.replace(/ \d+$/, ""))}`
    : `The saved answer in ${quoted(old.file)}`;
  const [was, is] = [old.value.split("\n"), now?.value.split("\n") ?? []];
  const differs = (lines: string[], others: string[]): string => {
    const known = new Set(others);
    return lines.find((line) => !known.has(line))?.trim() ?? "";
  };
  const [from, to] = [differs(was, is), differs(is, was)];
  const values =
    from && to && from.length + to.length < 120 ? ` It had ${quoted(from)}, and now has ${quoted(to)}.` : "";
  return finding({
    kind: "snapshot-changed",
    weight: "for-owner",
    file: old.file,
    about: `${old.name}\n${steady(now?.value ?? "")}`,
    headline: now ? `${subject} was changed.${values}` : `${subject} was removed.`,
    detail: `A stored expected result was ${now ? "rewritten" : "deleted"}.\n${old.name}`.trim(),
    fix: "Put the saved answer back, and mend the app so that it gives that answer.",
  });
}
