import type { SgNode } from "@ast-grep/napi";
import { field, kindOf, textOf } from "../../../analysis/tree-nodes";
import { claimsOfCondition, withTolerance } from "./comparison";
import { meaningOf } from "./matchers";
import { ancestorsOf, type ChainLink, chainOf, deepest, findCalls, findKinds, isFunction, isString } from "./nodes";
import type { FileScope, ImportedName } from "./scope";
import type { Claim } from "./types";

const filler =
  /^(to|be|been|is|that|which|and|has|have|with|at|of|same|does|deep|nested|own|all|eventually|not|resolves|rejects)$/;

/** The assertions of `expect`, `should`, `assert`, tap and supertest that are written in a piece of code. */
export function scriptClaims(body: SgNode, scope: FileScope): Claim[] {
  const imported = [...scope.imports].filter(([, { from }]) => /^(node:)?assert(\/strict)?$/.test(from));
  const asserts = new Set(["assert", ...imported.map(([name]) => name)]);
  const names = [...asserts].join("|").replaceAll("$", "\\$");
  const callee = `^(${names}|t\\d?)(\\.\\w+)*$|^\\w+\\.assert(\\.\\w+)*$|(^|\\.)\\s*expect(TypeOf|\\.(soft|poll|fail|unreachable))?$`;
  return [
    ...findCalls(body, false, callee).flatMap((call) => claimsOfCall(call, asserts, scope)),
    ...findKinds(body, ["member_expression"], "\\.should$").flatMap((start) =>
      fluentClaims(start, field(start, "object")),
    ),
    ...findKinds(body, ["throw_statement"]).flatMap(thrownClaim),
  ];
}

function claimsOfCall(call: SgNode, asserts: Set<string>, scope: FileScope): Claim[] {
  const links = chainOf(call);
  const name = links.at(-1)?.name ?? "";
  const args = links.at(-1)?.args ?? [];
  if (!/^(expect|expectTypeOf|soft|poll)$/.test(name)) return assertClaims(call, links, asserts, scope);
  const isRequest = name === "expect" && (links.length > 2 || links.slice(0, -1).some((link) => link.args));
  return isRequest ? requestClaims(call, args, scope) : fluentClaims(call, args[0] ?? null);
}

/** `assert.equal(a, b)`, and tap's `t.equal(a, b)`. */
function assertClaims(call: SgNode, links: ChainLink[], asserts: Set<string>, scope: FileScope): Claim[] {
  const { name = "", args = [] } = links.at(-1) ?? {};
  const root = links[0]?.name ?? "";
  const [first = null, ...rest] = args ?? [];
  const imported = scope.imports.get(root);
  const spelled = links.length === 1 ? (imported?.original ?? name) : name;
  const isBare =
    spelled === "assert" || spelled === "strict" || (links.length === 1 && meaningOf(spelled).relation === "other");
  const matcher = isBare ? "ok" : spelled;
  const { takes, ...meaning } = meaningOf(matcher);
  const isAssert = asserts.has(root) || links.some((link) => link.name === "assert");
  if (!isAssert && (links.length !== 2 || meaning.relation === "other")) return [];
  if (meaning.relation === "truthy" && first) return claimsOfCondition(call, first, meaning.negated);
  const isLoose = links.length < 3 && isLegacyEquality(matcher, imported);
  // After the error to expect comes only a message for people.
  const expected =
    meaning.relation === "throws"
      ? rest.slice(0, 1).filter((each) => imported?.from === "chai" || !isString(each))
      : rest.slice(0, takes);
  return [
    {
      ...meaning,
      ...(isLoose ? { relation: "roughly-equal" as const } : {}),
      ...(meaning.relation === "close" ? { tolerance: Number(textOf(rest[1])) } : {}),
      node: call,
      subject: first,
      matcher,
      expected,
      isAsync: /reject/i.test(matcher),
    },
  ];
}

/** Outside its strict mode, `node:assert` compares with `==`. */
function isLegacyEquality(matcher: string, imported: ImportedName | undefined): boolean {
  return (
    /^(deepE|e)qual$/.test(matcher) && /^(node:)?assert$/.test(imported?.from ?? "") && imported?.original !== "strict"
  );
}

/** What follows `expect(x)` or `x.should`. Chai can chain several claims. */
function fluentClaims(start: SgNode, subject: SgNode | null): Claim[] {
  const node = outermost(start);
  const links = chainOf(node).slice(chainOf(start).length);
  const has = (word: RegExp): boolean => links.some(({ name }) => word.test(name));
  const matchers = links.filter(({ name }) => !filler.test(name) && !/^(then|catch|finally)$/.test(name));
  if (matchers.length === 0)
    return [{ node, subject, relation: "other", matcher: "", expected: [], neverCalled: true }];
  return matchers.map((link) => {
    const { takes, ...meaning } = meaningOf(link.name);
    return withTolerance({
      ...meaning,
      ...(meaning.relation === "close" ? { tolerance: toleranceOf(link) } : {}),
      node,
      subject,
      matcher: link.name,
      negated: has(/^not$/) !== meaning.negated,
      expected: link.args?.slice(0, takes) ?? [],
      isAsync: has(/^(resolves|rejects|eventually|rejected(With)?)$/),
      neverCalled:
        !link.args &&
        (/^to[A-Z]/.test(link.name) ||
          (takes > 0 && link === links.at(-1) && !/^(other|throws)$/.test(meaning.relation))),
    });
  });
}

function toleranceOf({ name, args }: ChainLink): number {
  return name === "toBeCloseTo" ? 10 ** -Number(textOf(args?.[1]) || 2) / 2 : Number(textOf(args?.[1]));
}

function requestClaims(call: SgNode, args: SgNode[], scope: FileScope): Claim[] {
  const node = outermost(call);
  const values = args.filter((arg) => !isFunction(arg) && !endsTheTest(arg, scope));
  const last = chainOf(node).at(-1)?.args?.at(-1);
  const isAsync = !/\bdone\b|\.end\(/.test(node.text()) && !(last && endsTheTest(last, scope));
  const groups = kindOf(values[0]) === "number" ? values.map((value) => [value]) : values.length > 0 ? [values] : [];
  return groups.map((expected) => {
    const part = kindOf(expected[0]) === "number" ? "status" : expected.length > 1 ? "headers" : "body";
    return { node, subject: null, relation: "equal", matcher: "expect", part, expected, isAsync };
  });
}

/** Mocha's `done` under any of its names, or a callback that is made from it, as `after(2, done)` is. */
function endsTheTest(arg: SgNode, scope: FileScope): boolean {
  if (kindOf(arg) !== "identifier") return false;
  const value = scope.lookUp(arg.text(), arg)?.value;
  if (arg.text() === "done" || !value) return /^(done|cb|callback)$/.test(arg.text());
  return findKinds(value, ["identifier"], "^done$").length > 0;
}

/** `if (wrong) throw …` is an assertion by hand. */
function thrownClaim(node: SgNode): Claim[] {
  const branch = ancestorsOf(node)
    .slice(0, 2)
    .find((each) => kindOf(each) === "if_statement");
  const condition = field(branch, "condition");
  if (!branch || !condition || !/!==?/.test(condition.text())) return [];
  return claimsOfCondition(branch, condition, true);
}

function outermost(start: SgNode): SgNode {
  let node = start;
  for (const parent of start.ancestors().slice(0, deepest)) {
    if (!/^(member|call|subscript)_expression$/.test(kindOf(parent)) || parent.child(0)?.id() !== node.id()) break;
    node = parent;
  }
  return node;
}
