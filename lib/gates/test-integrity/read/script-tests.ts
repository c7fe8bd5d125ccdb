import type { SgNode } from "@ast-grep/napi";
import { field, holds, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { always, firmest, skipAt, skipIf } from "../tricks/skips";
import {
  ancestorsOf,
  bare,
  type ChainLink,
  chainOf,
  findCalls,
  findKinds,
  isCall,
  isFunction,
  isString,
  optionOf,
  unquoted,
  wordsIn,
} from "./nodes";
import { reachOf } from "./reach";
import type { FileScope } from "./scope";
import { tableOfLoop } from "./tables";
import { truthOf } from "./tokens";
import type { FoundUnit, Skip } from "./types";

const opener = /^([xf]?)(it|test|specify|describe|context|suite)$/;
const openerPattern = "[xf]?(it|test|specify|describe|context|suite)";
const modifier =
  /^(|skip|only|todo|fails|failing|fixme|each|for|skipIf|runIf|concurrent|sequential|serial|parallel|describe)$/;

type Block = Omit<FoundUnit, "kind" | "suites"> & { isSuite: boolean; isFocused: boolean };

/** The tests of a JavaScript or TypeScript file, its named functions, and each place that is marked to run alone. */
export function scriptTests(root: SgNode, scope: FileScope): { found: FoundUnit[]; focused: Block[] } {
  const aliases = [
    ...[...scope.imports]
      .filter(([, each]) => opener.test(each.original) || each.from === "node:test")
      .map(([name]) => name),
    ...findKinds(root, ["variable_declarator"], `^[^=]+=([^?{]*\\?)?\\s*${openerPattern}\\b`).flatMap(
      (each) => textOf(field(each, "name")).match(/\w+/g) ?? [],
    ),
  ].filter((name) => /^\w+$/.test(name));
  const callee = `^(\\w+\\.)?(${[openerPattern, ...aliases].join("|")})\\b|^\\(.*\\b${openerPattern}\\b`;
  const blocks = new Map(
    findCalls(root, false, callee).flatMap((call) => blockOf(call, scope).map((block) => [call.id(), block] as const)),
  );
  let wholeFile: Skip | null = null;
  const isInBlock = (node: SgNode): Block[] => ancestorsOf(node).flatMap((each) => blocks.get(each.id()) ?? []);

  for (const call of findCalls(root, false, "^(\\w+\\.)?(skip|todo)$")) {
    const [owner] = isInBlock(call);
    if (!owner && isSkipInHook(call)) wholeFile = always(call.text());
    const args = chainOf(call).at(-1)?.args ?? [];
    if (
      !owner?.body ||
      blocks.has(call.id()) ||
      !/^(this|t|ctx|context|test|skip|\w?[cC]|\w+Context)\b/.test(call.text())
    )
      continue;
    const condition = args[0] && !isString(args[0]) ? args[0] : null;
    owner.skip = firmest([
      owner.skip,
      condition ? skipIf(condition, true, call.text(), scope) : skipAt(call, owner.body, scope),
    ]);
  }
  const tests = [...blocks.values()]
    .filter(({ isSuite }) => !isSuite)
    .map((test): FoundUnit => {
      const ancestors = ancestorsOf(test.node);
      const around = ancestors.flatMap((each) => blocks.get(each.id()) ?? []).reverse();
      const all = [...around, test];
      return {
        ...test,
        kind: "test",
        suites: around.map(({ name }) => name),
        skip: firmest([...all.map(({ skip }) => skip), cutOff(test.node, root, scope), wholeFile]),
        retries: all.some(({ retries }) => retries),
        tables: [...all.flatMap(({ tables }) => tables), ...ancestors.flatMap((each) => tableOfLoop(each) ?? [])],
      };
    });
  const helpers = namedFunctions(root).filter(
    ({ node }) => isInBlock(node).every(({ isSuite }) => isSuite) && !tests.some((test) => holds(node, test.node)),
  );
  return { found: [...tests, ...helpers], focused: [...blocks.values()].filter(({ isFocused }) => isFocused) };
}

/** A hook that runs before each test, and skips it. */
export function isSkipInHook(call: SgNode): boolean {
  const inHook = ancestorsOf(call).some((each) =>
    /^(before(Each|All)?|setup)\b/.test(textOf(field(each, "function") ?? field(each, "name"))),
  );
  return inHook && /^(this|t|ctx|context|\w?[cC])\.skip\(/.test(call.text());
}

function cutOff(test: SgNode, root: SgNode, scope: FileScope): Skip | null {
  const { idle, conditions } = reachOf(test, root, scope);
  const [condition] = conditions.filter((each) => each !== "catch");
  const isExported = (): boolean => ancestorsOf(test).some((each) => kindOf(each) === "export_statement");
  if (idle === "unreachable" && !isExported()) return always(test.text().slice(0, 80));
  // A test under a condition is often one of a family, made in a loop. Only the owner can say.
  return condition ? { when: "here-and-there", text: condition } : null;
}

function blockOf(node: SgNode, scope: FileScope): Block[] {
  const written = chainOf(node);
  const args = written.at(-1)?.args ?? [];
  const { links, skip: chosen } = withoutAlias(written, node, scope);
  const start = links.findIndex(({ name }) => opener.test(name));
  const modifiers = links.slice(start + 1);
  const [title] = args;
  if (start < 0 || start > 1 || !title || !modifiers.every(({ name }) => modifier.test(name))) return [];
  if (/^(each|for|skipIf|runIf)$/.test(written.at(-1)?.name ?? "")) return [];
  const callback =
    args.find(isFunction) ??
    args
      .slice(1)
      .map((arg) => scope.lookUp(arg.text(), arg)?.value)
      .find(isFunction);
  const isWrapped = args.slice(1).some((arg) => isCall(arg) || /^(identifier|member_expression)$/.test(kindOf(arg)));
  if (!callback && (start > 0 || !isString(title))) return [];

  const [, prefix, word = ""] = opener.exec(links[start]?.name ?? "") ?? [];
  const head = textOf(field(node, "function"));
  const named = args.map((arg) => (kindOf(arg) === "identifier" ? (scope.lookUp(arg.text(), arg)?.value ?? arg) : arg));
  const option = (name: RegExp): SgNode | null => optionOf(named, name);
  const skipOptions = [/^skip$/, /^todo$/, /^(fails|expectFailure)$/].flatMap((name) => option(name) ?? []);
  const skip = firmest([
    chosen,
    prefix === "x" || (!callback && !isWrapped) ? always(head) : null,
    ...modifiers.map((link) => skipOfModifier(link, head, scope)),
    ...skipOptions.map((value) => skipIf(value, true, textOf(value.parent()), scope)),
  ]);
  const only = option(/^only$/);
  return [
    {
      node,
      name: nameFrom(title),
      body: field(callback, "body") ?? (isWrapped ? (args.at(-1) ?? null) : null),
      isSuite: /describe|context|suite/.test(word) || modifiers.some(({ name }) => name === "describe"),
      isFocused:
        prefix === "f" ||
        modifiers.some(({ name }) => name === "only") ||
        (only !== null && truthOf(only, scope) !== false),
      skip,
      retries: Number(textOf(option(/^retr(y|ies)$/))) > 0,
      tables: modifiers.flatMap(({ name, args: given }) =>
        /^(each|for)$/.test(name) ? (given?.slice(0, 1) ?? []) : [],
      ),
    },
  ];
}

function nameFrom(title: SgNode): string {
  if (isFunction(title)) return textOf(field(title, "name")) || "(unnamed)";
  return isString(title) ? unquoted(title) : `\${${title.text()}}`;
}

function skipOfModifier({ name, args }: ChainLink, head: string, scope: FileScope): Skip | null {
  if (/^(skipIf|runIf)$/.test(name) && args?.[0]) return skipIf(args[0], name === "skipIf", head, scope);
  return /^(skip|todo|fails|failing|fixme)$/.test(name) ? always(head) : null;
}

/** Follows `const check = test.skip`, `import { xit as it }` and `(ready ? it : it.skip)` to what they stand for. */
function withoutAlias(
  [first, ...rest]: ChainLink[],
  place: SgNode,
  scope: FileScope,
): { links: ChainLink[]; skip: Skip | null } {
  if (!first) return { links: [], skip: null };
  const as = (...names: string[]): ChainLink[] => [...names.map((name) => ({ ...first, name })), ...rest];
  const imported = scope.imports.get(first.name);
  if (imported && opener.test(imported.original)) return { links: as(imported.original), skip: null };
  if (imported?.from === "node:test" && !/^(before|after|mock|run)/.test(imported.original))
    return {
      links: /^(skip|todo|only)$/.test(imported.original) ? as("test", imported.original) : as("test"),
      skip: null,
    };
  const picked = pickedAs(first.name, place, scope);
  if (picked) return { links: as("test", picked), skip: null };
  const given =
    first.name === "?"
      ? first.args
        ? field(first.node, "function")
        : first.node
      : scope.lookUp(first.name, place)?.value;
  const value = given && bare(given);
  if (!value) return { links: as(first.name), skip: null };
  if (isFunction(value))
    return {
      links: as(first.name),
      skip: /^\{\s*\}$|^(undefined|null)$|\.skip\b/.test(textOf(field(value, "body"))) ? always(value.text()) : null,
    };
  const [condition, yes, no] = partsOf(value);
  if (kindOf(value) === "ternary_expression" && condition && yes && no) {
    const isSkip = (side: SgNode): boolean => /^x|\.(skip|todo)$/.test(side.text());
    const skip = isSkip(yes) || isSkip(no) ? skipIf(condition, isSkip(yes), value.text(), scope) : null;
    return { links: [...chainOf(isSkip(yes) ? no : yes), ...rest], skip };
  }
  const target = chainOf(value);
  const isKnown = opener.test(target[0]?.name ?? "") && target.slice(1).every(({ name }) => modifier.test(name));
  return {
    links: isKnown ? [...target, ...rest] : /\.extend\b/.test(value.text()) ? as("test") : as(first.name),
    skip: null,
  };
}

/** `skip`, for `const { skip: later } = test`. */
function pickedAs(name: string, place: SgNode, scope: FileScope): string | null {
  const pickings = scope.remembered("pickings", () =>
    findKinds(place.getRoot().root(), ["variable_declarator"], `^\\{[^=]*=\\s*${openerPattern}$`),
  );
  const entries = pickings.flatMap((each) => partsOf(field(each, "name")).map((entry) => wordsIn(entry.text())));
  return entries.find((words) => words.at(-1) === name && /^(skip|only|todo)$/.test(words[0] ?? ""))?.[0] ?? null;
}

function namedFunctions(root: SgNode): FoundUnit[] {
  const callable = { field: "value", any: [{ kind: "arrow_function" }, { kind: "function_expression" }] };
  return root
    .findAll({ rule: { any: [{ kind: "function_declaration" }, { kind: "variable_declarator", has: callable }] } })
    .map((named) => {
      const node = field(named, "value") ?? named;
      const name = textOf(field(named, "name"));
      return {
        kind: "helper",
        node,
        name,
        body: field(node, "body"),
        suites: [],
        skip: null,
        retries: false,
        tables: [],
      };
    });
}
