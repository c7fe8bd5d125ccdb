import { anonymous, isConstant } from "../read/tokens";
import type { Assertion, CodeTokens } from "../read/types";
import { includesAll } from "./pair-off";
import { literalsOf } from "./relate-checks";

/** The expected value reads differently, and the test asks the same of the app. */
export function isOnlyRespelled(old: Assertion, now: Assertion): boolean {
  const isUntouched = old.text === now.text;
  if (isUntouched && echoes(old) && echoes(now)) return true;
  const [was, is] = [old.expected, now.expected];
  // A variable that holds a copy of the same values, made by a spread on one side and by a call on the other.
  const isCopy =
    [was, is].some(({ tokens }) => tokens.length === 1) && [was, is].some(({ tokens }) => tokens[1] === "...");
  if (isUntouched && isCopy && sameValues(was.resolved, is.resolved)) return true;
  if (isConstant(was.tokens) || isConstant(is.tokens)) return false;
  const around = aroundExpected(old);
  return around !== null && around === aroundExpected(now);
}

/** The same values, put together with other names: the code around them was reshaped. */
export function isReshaped(was: CodeTokens, is: CodeTokens): boolean {
  return !isConstant(was) && !isConstant(is) && sameValues(was, is);
}

function sameValues(was: CodeTokens, is: CodeTokens): boolean {
  return literalsOf(was).length > 0 && literalsOf(was).join() === literalsOf(is).join();
}

/** The test expects back what it put in. */
function echoes({ subject, expected }: Assertion): boolean {
  return literalsOf(expected.tokens).length > 1 && includesAll(subject.resolved, literalsOf(expected.tokens));
}

/** The subject with a gap, where the very expression that is expected is also its input. */
function aroundExpected({ subject, expected }: Assertion): string | null {
  const pieces = ` ${subject.resolved.join(" ")} `.split(` ${expected.resolved.join(" ")} `);
  const isInput = pieces.length === 2 && pieces[0]?.includes("()");
  return isInput ? anonymous(pieces.join(" … ").split(" ")) : null;
}
