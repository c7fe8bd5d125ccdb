import type { SgNode } from "@ast-grep/napi";
import { lineOf } from "../../../analysis/code/source-file";
import { field, kindOf, partsOf } from "../../../analysis/tree-nodes";
import { isOverwritten } from "../tricks/overwritten";
import { bare, chainOf, isCall, isFunction, oneLine, wordsIn } from "./nodes";
import { reachOf } from "./reach";
import type { FileScope } from "./scope";
import { anonymous, type Expand, fixedValue, isConstant, tokensOf, truthOf } from "./tokens";
import type { Assertion, Claim, Phrase } from "./types";

/** Where an assertion stands. `given` holds what a helper was called with. */
export type AssertionContext = { body: SgNode; scope: FileScope; mocked: Set<string>; given: Map<string, Phrase> };

export function readCheck(claim: Claim, setting: AssertionContext): Assertion {
  const { node, relation, matcher, tolerance, part, implied } = claim;
  const { scope, body, mocked } = setting;
  let subject = phraseOf(claim.subject ? [claim.subject] : [], setting, false);
  let expected = implied
    ? { tokens: [implied], resolved: [implied], text: implied.slice(1) }
    : phraseOf(claim.expected, setting, true);
  // `assertEqual(5, total)` says the same as `assertEqual(total, 5)`.
  if (/equal|close/.test(relation) && claim.subject && isConstant(subject.tokens) && !isConstant(expected.tokens))
    [subject, expected] = [phraseOf(claim.expected, setting, false), subject];
  if (part)
    subject = { ...subject, tokens: [...subject.tokens, `.${part}`], resolved: [...subject.resolved, `.${part}`] };
  const { idle, conditions } = reachOf(node, body, scope, claim.isAsync);
  const called = claim.subject ? calledBy(claim.subject, scope) : [];
  const [root] = called;
  const isMocked = called.some((name) => mocked.has(name));
  const from = root && scope.imports.get(root)?.from;
  const isOwn = root && claim.subject && !from && scope.lookUp(root, claim.subject);
  return {
    line: lineOf(node),
    text: oneLine(node.text()),
    relation,
    matcher,
    tolerance,
    negated: claim.negated ?? false,
    subject,
    expected,
    idle: claim.neverCalled
      ? "never-called"
      : (idle ?? (cannotFail(claim, subject, expected, scope) ? "always-true" : isMocked ? "mocked" : null)),
    isOverwritten: isOverwritten(claim, scope),
    conditions: conditions.length,
    source:
      root && from && !/test|helper|util|support|fixture/i.test(from)
        ? { name: root, from: "app" }
        : root && isOwn
          ? { name: root, from: "test" }
          : null,
  };
}

/** With `withData`, a variable that holds plain data is read as that data. */
export function phraseOf(nodes: SgNode[], { scope, given }: AssertionContext, withData: boolean): Phrase {
  let budget = 40;
  const expander =
    (form: "tokens" | "resolved", depth: number): Expand =>
    (name, place) => {
      const passed = given.get(name)?.[form];
      if (passed) return passed;
      if (depth > 3 || budget-- < 0 || (form === "tokens" && !withData)) return null;
      const value = form === "tokens" ? fixedValue(place, scope) : scope.lookUp(name, place)?.value;
      if (!value || isFunction(value) || (form === "tokens" && !isData(value))) return null;
      return tokensOf(value, scope, expander(form, depth + 1));
    };
  const read = (form: "tokens" | "resolved"): string[] => {
    budget = 40;
    return nodes.flatMap((node) => tokensOf(node, scope, expander(form, 0)));
  };
  const shown = nodes.map((node) => {
    const value = withData && kindOf(node) === "identifier" ? fixedValue(node, scope) : null;
    return given.get(node.text())?.text ?? (value && isData(value) ? value : node).text();
  });
  return { tokens: read("tokens"), resolved: read("resolved"), text: oneLine(shown.join(", ")) };
}

function isData(node: SgNode): boolean {
  return /^(number|integer|float|\w*string|true|false|null|none|regex|array|list|tuple|set|object|dictionary|unary_\w+)$/.test(
    kindOf(bare(node)),
  );
}

/** The names in the call whose result is looked at: `shop`, `total` for `shop.total(1).cents`. */
function calledBy(subject: SgNode, scope: FileScope, depth = 0): string[] {
  const node = isFunction(subject) ? (field(subject, "body") ?? subject) : subject;
  const links = chainOf(node);
  const [first] = links;
  if (!first || depth > 3) return [];
  const call = links.findIndex(({ args }) => args);
  const names = links.slice(0, call + 1).map(({ name }) => name);
  if (first.args) return names;
  const value = scope.lookUp(first.name, subject)?.value;
  const behind =
    value && (isCall(bare(value)) || kindOf(value) === "identifier") ? calledBy(value, scope, depth + 1) : [];
  return [...behind, ...names];
}

function cannotFail(claim: Claim, subject: Phrase, expected: Phrase, scope: FileScope): boolean {
  const { relation, negated = false } = claim;
  if (!claim.subject || /^(fail|other|throws)$/.test(relation)) return false;
  const node = bare(claim.subject);
  if (relation === "truthy" && truthOf(node, scope) === !negated) return true;
  if (expected.tokens.join() === "#true" && truthOf(node, scope) === true) return true;
  if (
    relation === "above" &&
    /^len |\.length$/.test(anonymous(subject.tokens)) &&
    /^(#0|- #1)$/.test(expected.tokens.join(" "))
  )
    return /=|equal|least|gte/i.test(claim.matcher) || expected.tokens.length > 1;
  const isSame = subject.tokens.join() === expected.tokens.join();
  if (isSame && !negated && !subject.tokens.includes("()")) return true;
  if (!isConstant(expected.tokens)) return false;
  return isConstant(subject.tokens) || isMadeUp(node, scope);
}

/** A variable, or a part of one, that holds nothing but what the test wrote into it. */
function isMadeUp(subject: SgNode, scope: FileScope): boolean {
  const links = chainOf(subject);
  const name = links[0]?.node;
  if (!name || kindOf(name) !== "identifier" || links.some(({ args }) => args)) return false;
  const value = fixedValue(name, scope);
  if (!value || !isConstant(tokensOf(value, scope))) return false;
  if (!/^(array|list|set|object|dictionary)$/.test(kindOf(bare(value)))) return true;
  const others = partsOf(scope.lookUp(name.text(), name)?.block).filter((each) =>
    wordsIn(each.text()).includes(name.text()),
  );
  return others
    .slice(1)
    .every((each) =>
      new RegExp(`^(assert|expect|self\\.assert)[\\w.]*[ (]${name.text().replaceAll("$", "\\$")}\\b`).test(each.text()),
    );
}
