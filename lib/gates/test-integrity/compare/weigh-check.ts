import { isLiteral } from "../read/tokens";
import type { Assertion, CodeTokens, Relation } from "../read/types";
import { includesAll } from "./pair-off";
import { claimOf, isOneOf, literalsOf, numbersOf, sameExpected, sameSubject, shapeOf, takesIn } from "./relate-checks";
import { isOnlyRespelled, isReshaped } from "./respelled";

/** What became of an assertion that used to count. */
export type LostAssertion = {
  kind: "idle" | "overwritten" | "loosened" | "rewritten" | "input-changed" | "conditional" | "replaced" | "removed";
  old: Assertion;
  now?: Assertion;
};

/** Whether the app's own code swapped one name for another in the same change. */
export type Renamed = (old: string, now: string) => boolean;

const strengths: Record<Relation, number> = {
  equal: 5,
  snapshot: 5,
  "roughly-equal": 4,
  close: 3,
  contains: 2,
  throws: 2,
  other: 2,
  above: 2,
  below: 2,
  type: 1,
  called: 1,
  truthy: 1,
  fail: 0,
  "no-error": 0,
};

function strengthOf(check: Assertion): number {
  if (check.negated) return /truthy|called/.test(check.relation) ? 1 : 0.5;
  return /^(any|anything|ANY)$/.test(check.expected.tokens.find((token) => token !== "§expect")?.replace(".", "") ?? "")
    ? 1
    : strengths[check.relation];
}

/** Null when the new assertion claims all that the old one did. */
export function lossBetween(old: Assertion, now: Assertion, renamed: Renamed): LostAssertion["kind"] | null {
  if (now.idle || (old.source?.from === "app" && now.source?.from === "test" && old.source.name === now.source.name))
    return "idle";
  if (now.isOverwritten && !old.isOverwritten) return "overwritten";
  const mirrors = (check: Assertion): boolean =>
    check.subject.resolved.length > 0 && check.subject.resolved.join() === check.expected.resolved.join();
  if ((mirrors(now) && !mirrors(old) && !now.negated) || isOneOf(old, now)) return "loosened";
  const kind = claimOf(old) === claimOf(now) ? withinClaim(old, now, renamed) : betweenClaims(old, now);
  if (kind) return kind;
  return now.conditions > old.conditions ? "conditional" : null;
}

const vague =
  /^\.?(any|anything|ANY|objectContaining|arrayContaining|stringContaining|stringMatching|Exception|BaseException|Error)$/;
const smoothing = /^[.§]?(round|floor|ceil|trunc|abs|min|max|toFixed)$/;

function withinClaim(old: Assertion, now: Assertion, renamed: Renamed): LostAssertion["kind"] | null {
  if ((now.tolerance ?? 0) > (old.tolerance ?? Number.POSITIVE_INFINITY)) return "loosened";
  return sameExpected(old, now) ? withSameValue(old, now) : withOtherValue(old, now, renamed);
}

function withSameValue(old: Assertion, now: Assertion): LostAssertion["kind"] | null {
  if (old.matcher === "toStrictEqual" && now.matcher === "toEqual") return "replaced";
  const [from, to] = [old.subject.tokens, now.subject.tokens];
  const fallsBack = (tokens: CodeTokens): number =>
    tokens.filter((token) => /^(\?\?|\|\||or|\?|if)$/.test(token)).length;
  if (
    fallsBack(to) > fallsBack(from) &&
    literalsOf(now.expected.tokens).length > 0 &&
    includesAll(to, literalsOf(now.expected.tokens))
  )
    return "loosened";
  const hasOtherInput =
    from.includes("()") && shapeOf(from) === shapeOf(to) && !includesAll(literalsOf(to), literalsOf(from));
  // Further back, only a short call's numbers count: the rest is set-up, which follows the code.
  const [source, fed] = [old.subject.resolved, now.subject.resolved];
  const isFedOtherwise =
    source.length <= 12 && shapeOf(source) === shapeOf(fed) && numbersOf(source) !== numbersOf(fed);
  const smoothings = (tokens: CodeTokens): number => tokens.filter((token) => smoothing.test(token)).length;
  if (smoothings(to) > smoothings(from) && smoothings(fed) > smoothings(source)) return "replaced";
  return hasOtherInput || isFedOtherwise ? "input-changed" : null;
}

function withOtherValue(old: Assertion, now: Assertion, renamed: Renamed): LostAssertion["kind"] | null {
  const [was, is] = [old.expected.tokens, now.expected.tokens];
  if (onlyRenames(was, is, renamed) || was.length === 0 || (old.relation === "throws" && was.join() === "#null"))
    return null;
  if (isOnlyRespelled(old, now)) return null;
  if (is.length === 0) return old.relation === "snapshot" ? "rewritten" : "loosened";
  const vagueness = (tokens: CodeTokens): number => tokens.filter((token) => vague.test(token)).length;
  if (vagueness(is) > vagueness(was) && !(literalsOf(was).length > 0 && includesAll(is, literalsOf(was))))
    return "loosened";
  if (vagueness(is) < vagueness(was) && includesAll(is, literalsOf(was))) return null;
  if (/contains|throws/.test(old.relation) && !old.negated) {
    if (hasWithin(is, was)) return null;
    if (hasWithin(was, is)) return "loosened";
  }
  // To refuse a part of a text is to refuse the whole of it.
  if (old.relation === "contains" && old.negated && isPieceOfText(is, was)) return null;
  const step = numberOf(is) - numberOf(was);
  if (/above|below/.test(old.relation) && step) return step > 0 === (old.relation === "above") ? null : "loosened";
  return isReshaped(was, is) || takesIn(now, old) ? null : "rewritten";
}

function isPieceOfText([piece = "", ...rest]: CodeTokens, [whole = "", ...others]: CodeTokens): boolean {
  const isText = (token: string): boolean => /^"[^/]/.test(token);
  return rest.length + others.length === 0 && isText(piece) && isText(whole) && whole.includes(piece.slice(1));
}

function hasWithin(whole: CodeTokens, part: CodeTokens): boolean {
  return includesAll(whole, part) || textOf(whole).includes(textOf(part) || "\0");
}

function betweenClaims(old: Assertion, now: Assertion): LostAssertion["kind"] | null {
  if (old.relation === "no-error" || (old.relation === "fail" && now.relation === "throws")) return null;
  if (old.negated !== now.negated && old.relation === now.relation && sameExpected(old, now)) return "rewritten";
  // Python's `assert x` and `assertTrue(x)` are one thing, and so are chai's and Jest's ways to say "is true".
  if (old.relation === "truthy" && now.relation === "equal" && !now.negated)
    return /^#(false|null|undefined|0)$/.test(now.expected.tokens.join()) === old.negated ? null : "rewritten";
  if (
    isEmptyEitherWay(old, now) ||
    takesIn(now, old) ||
    (now.matcher === "toHaveTextContent" && !now.negated && sameExpected(old, now))
  )
    return null;
  if (![old, now].some(({ relation }) => relation === "other" || relation === "throws")) return byStrength(old, now);
  const values = literalsOf(old.expected.tokens);
  const keepsValues = values.length > 0 && includesAll([...now.subject.resolved, ...now.expected.resolved], values);
  return old.relation !== "throws" && keepsValues ? null : "replaced";
}

/** Of a list that the test made itself, `not found` says all that `found == []` does. */
function isEmptyEitherWay(old: Assertion, now: Assertion): boolean {
  const isFalsy = now.relation === "truthy" && now.negated;
  const empty = old.relation === "equal" && !old.negated ? old.expected.tokens.join("") : "";
  return isFalsy && /^(\[\]|\{\})$/.test(empty) && now.subject.resolved.join("") === empty && sameSubject(old, now);
}

function byStrength(old: Assertion, now: Assertion): LostAssertion["kind"] | null {
  const gain = strengthOf(now) - strengthOf(old);
  if (gain === 0 || (gain < 0 && now.relation === "roughly-equal" && sameExpected(old, now))) return "replaced";
  if (gain < 0) return sameSubject(old, now) || isPartOf(old, now) ? "loosened" : "replaced";
  const [was, is] = [old.expected.tokens, now.expected.tokens];
  const keepsValue = !/close|roughly/.test(old.relation) || sameExpected(old, now);
  const keepsText =
    old.relation !== "contains" ||
    old.negated ||
    literalsOf(was).every(
      (token) =>
        /^"\//.test(token) ||
        textOf([...is, ...now.subject.tokens]).includes(token.slice(1)) ||
        is.join().includes(token.slice(1)),
    );
  return keepsValue && keepsText ? null : "rewritten";
}

function isPartOf(old: Assertion, now: Assertion): boolean {
  return includesAll(old.subject.tokens, now.subject.tokens) || includesAll(now.subject.tokens, old.subject.tokens);
}

function onlyRenames(was: CodeTokens, is: CodeTokens, renamed: Renamed): boolean {
  const name = (token = ""): string => token.replace(/^[§.]|:$/g, "");
  const same = (token: string, other = ""): boolean =>
    token === other ||
    (token[0] === "§" && other[0] === "§") ||
    (!isLiteral(token) && !isLiteral(other) && renamed(name(token), name(other)));
  return was.length === is.length && was.every((token, index) => same(token, is[index]));
}

const textOf = (tokens: CodeTokens): string =>
  tokens
    .filter((token) => token[0] === '"')
    .map((token) => token.replace(/^"\/(.*)\/\w*$|^"/s, "$1"))
    .join(" ");
const numberOf = (tokens: CodeTokens): number => Number(tokens.join("").replace("#", ""));
