import type { SgNode } from "@ast-grep/napi";
import type { SourceFile } from "../../../analysis/code/source-file";
import { field, holds, kindOf, textOf } from "../../../analysis/tree-nodes";
import type { StandIn } from "../tricks/stand-ins";
import { plainly } from "./comparison";
import { ancestorsOf, argumentsOf, chainOf, findCalls, oneLine } from "./nodes";
import { pythonClaims } from "./python-claims";
import { reachOf } from "./reach";
import { type AssertionContext, phraseOf, readCheck } from "./read-check";
import { type FileScope, parametersOf } from "./scope";
import { scriptClaims } from "./script-claims";
import type { Assertion, Claim, CodeSighting, FoundUnit } from "./types";

/** What was found in one file of tests. */
export type Sheet = {
  file: SourceFile;
  scope: FileScope;
  found: FoundUnit[];
  standIns: StandIn[];
  focused: CodeSighting<"focused">[];
};
export type Helper = { helper: FoundUnit; sheet: Sheet };
export type TestHelpers = Map<string, Helper[]>;

type NamedCall = { call: SgNode; name: string };

const checkingName = /^_?(assert|expect|verify|check|ensure)([A-Z_]|$)|^(get|find)(All)?By[A-Z]/;
const mayAssert = /assert|expect|should|raises|throw|\bt\./;

/** The assertions in a body, and those of the helpers that it calls, as if they were written in place. */
export function checksIn(
  setting: AssertionContext,
  sheet: Sheet,
  helpers: TestHelpers,
  isOwn: (node: SgNode) => boolean,
  depth: number,
): Assertion[] {
  const { body, scope } = setting;
  const helperFor = (name: string): Helper | undefined => {
    const candidates = helpers.get(name) ?? [];
    return candidates.find((each) => each.sheet === sheet) ?? (scope.imports.has(name) ? candidates[0] : undefined);
  };
  const calls = findCalls(body, scope.isPython, "^(\\w+\\.)?\\w+$")
    .filter(isOwn)
    .map((call): NamedCall => ({ call, name: textOf(field(call, "function")).replace(/^(self|screen)\./, "") }));

  const followed = new Set<number>();
  const borrowed = calls.flatMap(({ call, name }) => {
    const known = depth < 2 ? helperFor(name) : undefined;
    if (!known?.helper.body || !mayAssert.test(known.helper.body.text())) return [];
    followed.add(call.id());
    const given = givenBy(call, ancestorsOf(known.helper.body)[0] ?? known.helper.node, setting);
    const isAsync = !scope.isPython && /^async\b/.test(known.helper.node.text());
    const { idle, conditions } = reachOf(call, body, scope, isAsync);
    const inner = { ...setting, body: known.helper.body, scope: known.sheet.scope, given };
    return checksIn(inner, known.sheet, helpers, () => true, depth + 1)
      .slice(0, 50)
      .map((check) => ({ ...check, idle: idle ?? check.idle, conditions: check.conditions + conditions.length }));
  });

  const written = scope.isPython ? pythonClaims(body) : scriptClaims(body, scope);
  const claims = written.filter(({ node }) => isOwn(node) && !followed.has(node.id()));
  const isOpaque = ({ call, name }: NamedCall): boolean =>
    checkingName.test(name) &&
    !followed.has(call.id()) &&
    !helperFor(name) &&
    kindOf(statementOf(call)) === "expression_statement" &&
    !claims.some(({ node }) => holds(node, call));
  const own = [...claims.flatMap(plainly), ...calls.filter(isOpaque).map(opaqueClaim)];
  return [...own.map((claim) => readCheck(claim, setting)), ...borrowed];
}

/** What a call hands to each parameter of a helper. */
function givenBy(call: SgNode, helper: SgNode, setting: AssertionContext): AssertionContext["given"] {
  const parameters = parametersOf(helper).filter((each) => each !== "self");
  return new Map(
    argumentsOf(call).map((arg, index) => {
      const isNamed = kindOf(arg) === "keyword_argument";
      const name = isNamed ? textOf(field(arg, "name")) : (parameters[index] ?? "");
      const value = (isNamed && field(arg, "value")) || arg;
      return [name, phraseOf([value], setting, false)];
    }),
  );
}

/** For a call that is named like a check, and whose code is out of sight. */
function opaqueClaim({ call, name }: NamedCall): Claim {
  // A query of Testing Library throws when it finds nothing.
  if (/^(get|find)/.test(name)) return { node: call, subject: call, expected: [], relation: "truthy", matcher: name };
  const [subject = null, ...expected] = argumentsOf(call);
  return { node: call, subject, expected, relation: "other", matcher: oneLine(chainOf(call).at(-1)?.name ?? "") };
}

function statementOf(call: SgNode): SgNode | undefined {
  return ancestorsOf(call).find((each) => !/^await/.test(kindOf(each)));
}
