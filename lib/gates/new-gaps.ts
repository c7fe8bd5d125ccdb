import type { SgNode } from "@ast-grep/napi";
import { type Handler, handlersOf } from "../analysis/app-code/handlers";
import { above, isFunction, nameOf } from "../analysis/app-code/nodes";
import { perFile } from "../analysis/app-code/per-file";
import { type View, viewOf } from "../analysis/app-code/view";
import type { ParsedChange } from "../analysis/code/parsed-change";
import { lineOf, type SourceFile } from "../analysis/code/source-file";
import { squeezed } from "../analysis/squeezed";
import type { Finding } from "../domain/gates/verdict";
import { quoted } from "../wording/count";
import { digest } from "./commands/digest";
import { notAmong } from "./introduced";

/** Something that a handler, component or function lacks. `at` is the code that shows it. */
export type CodeGap<Rule extends string = string> = { rule: Rule; at: SgNode; detail: string; isGuess?: boolean };

/** Given the file's name in quotes. */
export type GapWording<Rule extends string> = Record<Rule, (file: string) => { headline: string; fix: string }>;

type Placed<Rule extends string> = CodeGap<Rule> & { path: string; unit: string; unitNode: SgNode };

/**
 * One finding for each kind of gap in each function, unless that function had it before. A function is known by its
 * name or route, and failing that by the code that shows the gap, so moving or renaming it brings in nothing.
 */
export function newGaps<Rule extends string>(
  { files }: ParsedChange,
  find: (view: View) => CodeGap<Rule>[],
  wording: GapWording<Rule>,
): Finding[] {
  const gapsIn = (file: SourceFile | null): Placed<Rule>[] => (file ? place(viewOf(file), find(viewOf(file))) : []);
  const now = files.flatMap(({ before, after }) =>
    gapsIn(after).map((gap) => ({ ...gap, isTouched: !before || !after || isTouched(gap.unitNode, before, after) })),
  );
  if (!now.some(({ isTouched }) => isTouched)) return [];
  const byName = (gap: Placed<Rule>): string => `${gap.rule} ${gap.path} ${gap.unit}`;
  const byCode = (gap: Placed<Rule>): string => `${gap.rule} ${squeezed(gap.at.text())}`;
  const old = files.flatMap(({ before }) => gapsIn(before));
  const named = notAmong<Placed<Rule> & { isTouched?: boolean }>(now, old, byName);
  return notAmong(named.added, named.gone, byCode)
    .added.filter(({ isTouched }) => isTouched)
    .map(({ rule, at, path, unit, detail, isGuess }) => ({
      file: path,
      line: lineOf(at),
      rule: `${rule}#${digest(`${path} ${unit}`)}`,
      ...wording[rule](quoted(path)),
      detail: `${path}:${lineOf(at)}${unit && `, in ${unit}`}: ${detail}`,
      ...(isGuess ? { standing: "minor" as const } : {}),
    }));
}

/** The middleware in front of a handler is part of it. */
function isTouched(unit: SgNode, before: SourceFile, after: SourceFile): boolean {
  if (!before.text.includes(unit.text())) return true;
  const now = handlersOf(viewOf(after)).find(({ node }) => node.id() === unit.id());
  const isSame = (old: Handler): boolean => old.name === now?.name && old.before.join() === now.before.join();
  return now !== undefined && !handlersOf(viewOf(before)).some(isSame);
}

const handlerNames = perFile((view) => new Map(handlersOf(view).map(({ node, name }) => [node.id(), name])));

function place<Rule extends string>(view: View, gaps: CodeGap<Rule>[]): Placed<Rule>[] {
  const firsts = new Map<string, Placed<Rule>>();
  for (const gap of gaps.toSorted((a, b) => Number(a.isGuess ?? false) - Number(b.isGuess ?? false))) {
    const functions = [gap.at, ...above(gap.at)].filter(isFunction);
    const handler = functions.find((each) => handlerNames(view).has(each.id()));
    const unitNode = handler ?? functions.find(nameOf) ?? functions.at(-1) ?? gap.at;
    const unit = handlerNames(view).get(unitNode.id()) ?? (isFunction(unitNode) ? nameOf(unitNode) : null) ?? "";
    const key = `${gap.rule} ${unitNode.id()}`;
    if (!firsts.has(key)) firsts.set(key, { ...gap, path: view.file.path, unit: unit.slice(0, 120), unitNode });
  }
  return [...firsts.values()].sort((a, b) => lineOf(a.at) - lineOf(b.at));
}
