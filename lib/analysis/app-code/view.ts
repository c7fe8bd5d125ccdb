import type { SgNode } from "@ast-grep/napi";
import { once } from "../../domain/once";
import type { SourceFile } from "../code/source-file";
import { groupBy } from "../group-by";
import { field } from "../tree-nodes";
import { asCall, type Call } from "./calls";
import { above, bare, functionAround, is, isFunction, ofKind, startOf } from "./nodes";

/** One file, with what many rules ask of it worked out once. */
export type View = {
  file: SourceFile;
  root: SgNode;
  isPython: boolean;
  /** Its text without comments, so that no comment can satisfy a rule. */
  code: (node: SgNode) => string;
  /** In the order of the text. */
  calls: (scope?: SgNode) => Call[];
  /** Every place where a name appears. */
  uses: (name: string, scope?: SgNode) => SgNode[];
  /** What a name was last given, as seen from `at`. A function stands for itself. */
  valueOf: (name: string, at: SgNode) => SgNode | null;
};

type Placed = { node: SgNode; start: number };

const views = new WeakMap<SourceFile, View>();

export function viewOf(file: SourceFile): View {
  const view = views.get(file) ?? makeView(file);
  views.set(file, view);
  return view;
}

/** A name is followed to its value, a few steps at most. Anything else stands for itself. */
export function resolve(view: View, given: SgNode | null | undefined): SgNode | null {
  let node = bare(given);
  for (let step = 0; node && step < 4 && is(node, /^(shorthand_property_)?identifier$/); step++) {
    const value = bare(view.valueOf(node.text(), node));
    if (!value) break;
    node = value;
  }
  return node;
}

function makeView(file: SourceFile): View {
  const [root, isPython] = [file.tree(), file.language === "python"];
  const callKinds = isPython ? ["call"] : ["call_expression", "new_expression"];
  const nameKinds = isPython ? ["identifier"] : ["identifier", "shorthand_property_identifier"];
  const calls = once(() => ofKind(root, ...callKinds).flatMap((node) => asCall(node) ?? []));
  const names = once(() => groupBy(ofKind(root, ...nameKinds).map(placed), ({ node }) => node.text()));
  const values = once(() => findValues(root, isPython));
  const texts = new Map<number, string>();
  return {
    file,
    root,
    isPython,
    code(node) {
      if (!texts.has(node.id())) texts.set(node.id(), withoutComments(node));
      return texts.get(node.id()) ?? "";
    },
    calls: (scope) => (scope ? within(calls(), scope) : calls()),
    uses: (name, scope = root) => within(names().get(name) ?? [], scope).map(({ node }) => node),
    valueOf(name, at) {
      if (!values().has(name)) return null;
      for (const scope of [...above(at).filter(isFunction), root]) {
        const given = values().get(`${scope.id()} ${name}`);
        if (given) return (given.findLast(({ start }) => start < startOf(at)) ?? given[0])?.node ?? null;
      }
      return null;
    },
  };
}

/** By scope and name. The name alone is a key too, to say quickly that there is none. */
function findValues(root: SgNode, isPython: boolean): Map<string, Placed[]> {
  const kinds = isPython
    ? ["assignment", "as_pattern", "function_definition"]
    : ["variable_declarator", "assignment_expression", "function_declaration"];
  const values = new Map<string, Placed[]>();
  for (const node of ofKind(root, ...kinds)) {
    const name = (field(node, "name") ?? field(node, "left") ?? field(node, "alias"))?.text();
    const held = field(node, "value") ?? field(node, "right") ?? (is(node, /^as_pattern$/) ? node.child(0) : null);
    const value = isFunction(node) ? node : held;
    if (!name || !value) continue;
    // What is kept on `self` or `this` outlives the method that put it there.
    const scope = name.includes(".") ? root : (functionAround(node) ?? root);
    const key = `${scope.id()} ${name}`;
    const given = values.get(key) ?? [];
    given.push({ node: value, start: startOf(node) });
    values.set(name, []).set(key, given);
  }
  return values;
}

function placed(node: SgNode): Placed {
  return { node, start: startOf(node) };
}

function within<Item extends { start: number }>(sorted: Item[], scope: SgNode): Item[] {
  const firstFrom = (position: number): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle]?.start ?? 0) < position) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const { start, end } = scope.range();
  return sorted.slice(firstFrom(start.index), firstFrom(end.index));
}

function withoutComments(node: SgNode): string {
  const text = node.text();
  let [kept, position] = ["", 0];
  for (const comment of ofKind(node, "comment").map((each) => each.text())) {
    const start = text.indexOf(comment, position);
    if (start < 0) continue;
    kept += text.slice(position, start);
    position = start + comment.length;
  }
  return kept + text.slice(position);
}
