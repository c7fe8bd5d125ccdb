import { type PlainStep, verbOf } from "../verbs";
import { isAccountWords } from "../verbs/phrases/account-words";

const password = /pass(word|code|phrase)|\bpin\b/i;
/** What is typed there steers the app, and is not for keeping. */
const steers = /search|filter|find|look ?up|code|coupon|promo|captcha|confirm/i;

/**
 * What a check enters for the app to keep, and the step that it starts at. Signing in does not count, and nor do numbers and
 * dates, which apps store in forms of their own. `from` is -1 for steps that do nothing.
 */
export function enteredBy(steps: PlainStep[]): { texts: string[]; from: number } {
  const acts = (step: PlainStep): boolean => verbOf(step).role === "acts" && !verbOf(step).isSafeOnLiveSite;
  const lastPassword = steps.findLastIndex((step) => step.verb === "type" && password.test(step.target.words));
  const submit = steps.findIndex((step, index) => index > lastPassword && acts(step) && step.verb !== "type");
  const afterSignIn = lastPassword < 0 ? -1 : steps.findIndex((step, index) => index > submit && acts(step));
  // With nothing done after the password, the account is what is to be kept.
  const from = afterSignIn < 0 ? steps.findIndex(acts) : afterSignIn;
  const texts = steps.slice(Math.max(0, from)).flatMap((step) => {
    if (step.verb !== "type" || isAccountWords(step.text)) return [];
    const isForKeeping = !password.test(step.target.words) && !steers.test(step.target.words);
    return isForKeeping && /\p{L}.*\p{L}/u.test(step.text) ? step.text.trim() : [];
  });
  return { texts, from };
}
