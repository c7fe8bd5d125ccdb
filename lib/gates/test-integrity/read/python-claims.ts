import type { SgNode } from "@ast-grep/napi";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { claimsOfCondition, withTolerance } from "./comparison";
import { meaningOf } from "./matchers";
import { argumentsOf, chainOf, findCalls, findKinds, optionOf } from "./nodes";
import type { Claim } from "./types";

const callee = "\\.assert\\w+$|^(self|pytest)\\.fail$|^(pytest\\.)?(raises|warns)$";

/** The assertions of pytest, unittest, Django and mock that are written in a piece of code. */
export function pythonClaims(body: SgNode): Claim[] {
  return [
    ...findKinds(body, ["assert_statement"]).flatMap((node) => {
      const [condition] = partsOf(node);
      if (!condition) return [];
      const isFailure = condition.text() === "False";
      return isFailure ? [failure(node)] : claimsOfCondition(node, condition);
    }),
    ...findCalls(body, true, callee).flatMap(claimsOfCall),
  ];
}

function failure(node: SgNode): Claim {
  return { node, subject: null, relation: "fail", matcher: "fail", expected: [] };
}

function claimsOfCall(node: SgNode): Claim[] {
  const matcher = chainOf(node).at(-1)?.name ?? "";
  const { takes, ...meaning } = meaningOf(matcher);
  const all = argumentsOf(node).filter((arg) => textOf(field(arg, "name")) !== "msg");
  const args = all.filter((arg) => kindOf(arg) !== "keyword_argument");
  const [first = null, second = null] = args;
  const claim = { ...meaning, node, matcher };
  if (meaning.relation === "fail") return [failure(node)];
  if (meaning.relation === "throws") {
    const message = optionOf(all, /^match$/) ?? (/Regex|Message/.test(matcher) ? second : null);
    return [{ ...claim, subject: null, expected: [first, message].filter((each) => each !== null) }];
  }
  if (/^assert(True|False)$/.test(matcher) && first) return claimsOfCondition(node, first, matcher === "assertFalse");
  if (/^assert_(\w*(call|await))/.test(matcher))
    return [{ ...claim, subject: partsOf(field(node, "function"))[0] ?? null, expected: all }];
  if (/^assert(Not)?In$/.test(matcher)) return [{ ...claim, subject: second, expected: args.slice(0, 1) }];
  if (meaning.relation === "close") {
    const places = Number(textOf(optionOf(all, /^places$/) ?? args[2]) || 7);
    const tolerance = Number(textOf(optionOf(all, /^delta$/))) || 10 ** -places / 2;
    return [{ ...claim, subject: first, expected: args.slice(1, 2), tolerance }];
  }
  const expected = meaning.relation === "other" ? all.slice(1) : args.slice(1, 1 + takes);
  return [withTolerance({ ...claim, subject: first, expected })];
}
