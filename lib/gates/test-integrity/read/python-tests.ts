import type { SgNode } from "@ast-grep/napi";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { always, dependingOn, firmest, skipAt, skipIf } from "../tricks/skips";
import { ancestorsOf, bare, chainOf, findCalls, findKinds, isFunction, optionOf } from "./nodes";
import type { FileScope } from "./scope";
import type { FoundUnit, Skip } from "./types";

/** The functions and methods of a Python file. Those that pytest or unittest would collect are tests. */
export function pythonTests(root: SgNode, scope: FileScope): FoundUnit[] {
  const skipping = [
    ...findCalls(root, true, "^(\\w+\\.)?(skip|xfail|importorskip|skipTest)$").filter(
      (call) =>
        /^(expression_statement|assignment)$/.test(kindOf(call.parent())) &&
        !/^\w+\s*=.*mark/.test(textOf(call.parent())),
    ),
    ...findKinds(root, ["raise_statement"], "SkipTest|skip\\.Exception"),
  ].map((node) => ({ node, owner: ancestorsOf(node).find(isFunction) }));
  const skipsIn = (owner: SgNode | undefined): (Skip | null)[] =>
    skipping
      .filter((each) => each.owner?.id() === owner?.id())
      .map(({ node }) =>
        /importorskip/.test(node.text())
          ? dependingOn("", node.text())
          : skipAt(node, field(owner, "body") ?? root, scope),
      );
  const functions = findKinds(root, ["function_definition"]).map((node) => ({ node, ancestors: ancestorsOf(node) }));
  const outer = functions
    .filter(({ ancestors }) => !ancestors.some(isFunction))
    .map(({ node, ancestors }) => ({
      node,
      name: textOf(field(node, "name")),
      classes: ancestors.filter((each) => kindOf(each) === "class_definition").reverse(),
      branch: ancestors.find((each) => kindOf(each) === "if_statement"),
    }));
  const lastOfName = new Map(outer.map(({ node, name, classes }) => [`${classes.at(-1)?.id()} ${name}`, node.id()]));
  const setUps = outer.filter(
    ({ node, name }) =>
      /^(set_?up)/i.test(name) || decoratorsOf(node).some((each) => /autouse\s*=\s*True/.test(each.text())),
  );
  const switchedOff = findKinds(
    root,
    ["assignment", "delete_statement"],
    "^(\\w+\\.)?__test__\\s*=\\s*False|^del\\s+[tT]est|^test\\w+\\s*=\\s*(None|lambda)",
  );

  return outer.map(({ node, name, classes, branch }) => {
    const marks = [
      ...[...classes, node].flatMap(decoratorsOf),
      ...[...classes.map((each) => field(each, "body")), root].flatMap((block) =>
        scope.remembered(`marks ${block?.id()}`, () => moduleMarks(block, scope)),
      ),
    ].map((mark) => (kindOf(mark) === "identifier" ? (scope.lookUp(mark.text(), mark)?.value ?? mark) : mark));
    const suites = classes.map((each) => textOf(field(each, "name")));
    const isTest =
      name.startsWith("test") &&
      classes.every(isCollected) &&
      !marks.some((mark) => /^(pytest\.)?fixture\b|^property/.test(mark.text()));
    const isReplaced = !branch && lastOfName.get(`${classes.at(-1)?.id()} ${name}`) !== node.id();
    const condition = field(branch, "condition");
    const skips = [
      ...marks.map((mark) => skipOfMark(mark, scope)),
      ...skipsIn(node),
      ...skipsIn(undefined),
      ...setUps
        .filter((each) => each.classes.every((holder, index) => holder.id() === classes[index]?.id()))
        .flatMap((each) => skipsIn(each.node)),
      ...switchedOff.filter((each) => switchesOff(each, name, suites)).map((each) => always(each.text())),
      isReplaced ? always(`def ${name}`) : null,
      condition && skipIf(condition, false, condition.text(), scope),
    ];
    return {
      kind: isTest ? "test" : "helper",
      node: kindOf(node.parent()) === "decorated_definition" ? (node.parent() ?? node) : node,
      name,
      suites,
      body: field(node, "body"),
      skip: isTest ? firmest(skips) : null,
      retries: marks.some((mark) => /^[\w.]*\b(flaky|retry)\b/.test(mark.text())),
      tables: marks.flatMap(tableOfMark),
    };
  });
}

function isCollected(holder: SgNode): boolean {
  const name = textOf(field(holder, "name"));
  const bases = textOf(field(holder, "superclasses"));
  if (/Test|Case/.test(bases) || (/Test/.test(name) && !/^(\((object)?\))?$/.test(bases)) || name.endsWith("Mixin"))
    return true;
  // Its tests run in the classes that are made from it.
  if (/Base/.test(name) && holder.getRoot().root().text().includes(`(${name}`)) return true;
  return (
    name.startsWith("Test") &&
    !partsOf(field(holder, "body")).some((each) => textOf(field(each, "name")) === "__init__")
  );
}

function switchesOff(statement: SgNode, name: string, suites: string[]): boolean {
  const target = /^(?:del\s+)?(\w+)/.exec(statement.text())?.[1] ?? "";
  if (target !== "__test__") return target === name || suites.includes(target);
  const holder = ancestorsOf(statement).find((each) => kindOf(each) === "class_definition");
  return !holder || suites.includes(textOf(field(holder, "name")));
}

function decoratorsOf(definition: SgNode): SgNode[] {
  const holder = definition.parent();
  if (kindOf(holder) !== "decorated_definition") return [];
  return partsOf(holder).flatMap((each) => (kindOf(each) === "decorator" ? partsOf(each) : []));
}

function moduleMarks(block: SgNode | null, scope: FileScope): SgNode[] {
  const last = block?.children().at(-1);
  const inner = last?.children().at(-1);
  const value = inner && scope.lookUp("pytestmark", inner)?.value;
  return value ? (/^(list|tuple)$/.test(kindOf(value)) ? partsOf(value) : [value]) : [];
}

function skipOfMark(mark: SgNode, scope: FileScope): Skip | null {
  const { name: written = "", args } = chainOf(mark).at(-1) ?? {};
  const name = scope.imports.get(written)?.original ?? written;
  const condition = args?.find((arg) => kindOf(arg) !== "keyword_argument") ?? optionOf(args ?? [], /^condition$/);
  if (/^(skipif|skipunless|xfail)/i.test(name) && condition)
    return skipIf(condition, !/unless/i.test(name), mark.text(), scope);
  return /^(skip|skipif|xfail|expectedFailure|nottest)$/.test(name) ? always(mark.text()) : null;
}

function tableOfMark(mark: SgNode): SgNode[] {
  const { name, args } = chainOf(bare(mark)).at(-1) ?? {};
  const table =
    name === "parametrize"
      ? (optionOf(args ?? [], /^argvalues$/) ?? args?.[1])
      : name === "expand"
        ? args?.[0]
        : optionOf(args ?? [], /^params$/);
  return table ? [table] : [];
}
