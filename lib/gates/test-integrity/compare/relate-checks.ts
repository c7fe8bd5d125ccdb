import { anonymous, isLiteral } from "../read/tokens";
import type { Assertion, CodeTokens } from "../read/types";
import { includesAll } from "./pair-off";

export const claimOf = ({ relation, negated, matcher }: Assertion): string =>
  `${negated} ${relation} ${relation === "other" ? matcher : ""}`;
export const isLive = ({ idle }: Assertion): boolean => idle === null;
export const literalsOf = (tokens: CodeTokens): CodeTokens => tokens.filter(isLiteral);
export const shapeOf = (tokens: CodeTokens): string =>
  anonymous(tokens.map((token) => (isLiteral(token) ? "#" : token)));

/** In any order. */
export function numbersOf(tokens: CodeTokens): string {
  return tokens
    .filter((token) => /^#\d/.test(token))
    .sort()
    .join();
}

export function sameSubject(old: Assertion, now: Assertion): boolean {
  return (
    old.subject.tokens.join() === now.subject.tokens.join() ||
    anonymous(old.subject.resolved) === anonymous(now.subject.resolved)
  );
}

/** `x == 5` has become `x in (5, 6)`. */
export function isOneOf(old: Assertion, now: Assertion): boolean {
  return (
    old.relation === "equal" &&
    now.relation === "contains" &&
    old.subject.resolved.join() === now.expected.resolved.join()
  );
}

export function sameExpected(old: Assertion, now: Assertion): boolean {
  return (
    anonymous(old.expected.tokens) === anonymous(now.expected.tokens) ||
    anonymous(old.expected.resolved) === anonymous(now.expected.resolved)
  );
}

/** `expect(user).toEqual({ name: "A" })` takes in `expect(user.name).toBe("A")`. */
export function takesIn(whole: Assertion, part: Assertion): boolean {
  if (whole.negated || part.negated || !/^(equal|throws|contains)$/.test(whole.relation)) return false;
  const values = literalsOf(part.expected.tokens);
  if (whole.relation === "throws") {
    const [error = ""] = part.subject.tokens.filter((token) => !/^(str|String|\(\))$/.test(token));
    const isMatched = (value: string): boolean =>
      whole.expected.resolved.some(
        (token) => token === value || (value[0] === '"' && token[0] === '"' && token.includes(value.slice(1))),
      );
    return (
      part.conditions === 0 &&
      part.relation !== "throws" &&
      /^§(e|err|error|ex|exc\w*)$/.test(error) &&
      values.every(isMatched)
    );
  }
  const [outer, inner] = [whole.subject.tokens, part.subject.tokens];
  if (outer.length === 0 || outer.length >= inner.length || !includesAll(inner, outer)) return false;
  const keys = inner
    .slice(outer.length)
    .filter((token) => /^[."]/.test(token))
    .map((token) => `${token.slice(1)}:`);
  const isLength = /^(length:|calls:)$/.test(keys.at(-1) ?? "") || inner[0] === "len";
  if (isLength) return whole.relation === "equal" && whole.expected.tokens[0] === "[";
  return includesAll(whole.expected.tokens, [...values, ...keys]) && values.length + keys.length > 0;
}

/** The other way round: each value of an expected object is now checked by itself. */
export function isSpreadOver(old: Assertion, after: Assertion[]): boolean {
  const values = literalsOf(old.expected.tokens);
  const parts = after.filter((now) => isLive(now) && now.relation === "equal" && !now.negated && takesIn(old, now));
  return (
    values.length > 1 &&
    includesAll(
      parts.flatMap((part) => part.expected.tokens),
      values,
    )
  );
}
