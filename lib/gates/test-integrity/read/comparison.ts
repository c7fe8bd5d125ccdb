import type { SgNode } from "@ast-grep/napi";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { argumentsOf, bare, chainOf, isCall, optionOf } from "./nodes";
import type { Claim, Relation } from "./types";

const operators: [RegExp, Relation][] = [
  [/^([=!]==?|is( not)?)$/, "equal"],
  [/^(not )?in$/, "contains"],
  [/^>=?$/, "above"],
  [/^<=?$/, "below"],
];

/** What `assert CONDITION` claims, in the terms of a matcher. `a and b` is two claims. */
export function claimsOfCondition(node: SgNode, condition: SgNode, negated = false, depth = 0): Claim[] {
  const inner = bare(condition);
  const kind = kindOf(inner);
  const plain: Claim = { node, subject: inner, relation: "truthy", matcher: "ok", negated, expected: [] };
  const [left, right, third] = partsOf(inner);
  if (!left || depth > 20) return [plain];
  if (kind === "not_operator" || (kind === "unary_expression" && inner.text()[0] === "!"))
    return claimsOfCondition(node, left, !negated, depth + 1);
  if (isCall(inner)) return [{ ...plain, ...claimOfCall(inner) }];
  if (!right || third || !/^(binary_expression|(boolean|comparison)_operator)$/.test(kind)) return [plain];
  const operator = textOf(inner.children().find((child) => !child.isNamed())).replace(/\s+/g, " ");
  if (/^(&&|and)$/.test(operator) && !negated)
    return [left, right].flatMap((side) => claimsOfCondition(node, side, false, depth + 1));
  const relation = operator === "instanceof" ? "type" : operators.find(([sign]) => sign.test(operator))?.[1];
  if (!relation) return [plain];
  const [subject, expected] = relation === "contains" ? [right, left] : [left, right];
  const claim = { node, subject, relation, matcher: operator, negated: /!|not/.test(operator) !== negated };
  return [withTolerance({ ...claim, expected: [expected] })];
}

/** Sees `expect(a > b).toBe(true)` and `typeof a === "number"` for what they are. */
export function plainly(claim: Claim): Claim[] {
  const { node, relation, negated = false, implied, expected, isAsync, neverCalled } = claim;
  const subject = claim.subject && bare(claim.subject);
  if (!subject || isAsync || neverCalled || claim.part) return [claim];
  if (relation === "equal" && /^typeof\b|^type\(/.test(subject.text()) && !/^binary/.test(kindOf(subject))) {
    const inner = (isCall(subject) ? argumentsOf(subject) : partsOf(subject))[0] ?? subject;
    return [{ ...claim, relation: "type", subject: inner }];
  }
  const wanted =
    relation === "truthy"
      ? "true"
      : relation === "equal"
        ? (implied?.slice(1) ?? textOf(expected[0]).toLowerCase())
        : "";
  if (wanted !== "true" && wanted !== "false") return [claim];
  const cast =
    isCall(subject) && /^(Boolean|bool)$/.test(textOf(field(subject, "function")))
      ? argumentsOf(subject)[0]
      : undefined;
  const claims = claimsOfCondition(node, cast ?? subject, (wanted === "false") !== negated);
  return cast || claims.some((each) => each.subject?.id() !== subject.id()) ? claims : [claim];
}

/** Sees `x == approx(5)` and `abs(x - 5) < 0.1` for what they are. */
export function withTolerance(claim: Claim): Claim {
  const [expected] = claim.expected;
  if (expected && isCall(expected) && /\bapprox$/.test(textOf(field(expected, "function")))) {
    const args = argumentsOf(expected);
    const given = [optionOf(args, /^abs$/), optionOf(args, /^rel$/), args[1]].map((each) => Number(textOf(each)) || 0);
    return { ...claim, relation: "close", expected: args.slice(0, 1), tolerance: Math.max(...given) || 1e-6 };
  }
  const { subject, relation } = claim;
  if (
    relation !== "below" ||
    !subject ||
    !/^(Math\.)?abs$/.test(textOf(isCall(subject) ? field(subject, "function") : null))
  )
    return claim;
  const [difference] = argumentsOf(subject);
  const [actual, wanted] = partsOf(difference);
  const tolerance = Number(textOf(expected));
  if (!actual || !wanted || textOf(difference?.child(1)) !== "-" || !tolerance) return claim;
  return { ...claim, relation: "close", subject: actual, expected: [wanted], tolerance };
}

function claimOfCall(call: SgNode): Partial<Claim> {
  const args = argumentsOf(call);
  const name = chainOf(call).at(-1)?.name ?? "";
  const receiver = partsOf(field(call, "function"))[0];
  if (name === "isinstance") return { relation: "type", subject: args[0] ?? null, expected: args.slice(1) };
  if (receiver && /^(includes|(starts|ends)with)$/i.test(name))
    return { relation: "contains", subject: receiver, expected: args };
  if (receiver && args[0] && name === "test") return { relation: "contains", subject: args[0], expected: [receiver] };
  return {};
}
