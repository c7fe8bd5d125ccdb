import { type PlainStep, verbOf } from "../verbs";
import { isAccountWords } from "../verbs/phrases/account-words";

const password = /pass(word|code|phrase)|\bpin\b/i;
/** What is typed there steers the app, and is not for keeping. */
const steers = /search|filter|find|look ?up|code|coupon|promo|captcha|confirm/i;
const takesPhone = /phone|mobile|\btel\b|^\W*(your |contact )?number\b/i;

/** `spellings` are the forms in which a store may hold it. */
export type TypedEntry = { field: string; text: string; spellings: string[] };

/**
 * What a check enters for the app to keep, and the step that it starts at. Signing in does not count, and nor do amounts and
 * dates, which apps store in forms of their own. `from` is -1 for steps that do nothing.
 */
export function enteredBy(steps: PlainStep[]): { entries: TypedEntry[]; from: number } {
  const acts = (step: PlainStep): boolean => verbOf(step).role === "acts" && !verbOf(step).isSafeOnLiveSite;
  const lastPassword = steps.findLastIndex((step) => step.verb === "type" && password.test(step.target.words));
  const submit = steps.findIndex((step, index) => index > lastPassword && acts(step) && step.verb !== "type");
  const afterSignIn = lastPassword < 0 ? -1 : steps.findIndex((step, index) => index > submit && acts(step));
  // With nothing done after the password, the account is what is to be kept.
  const from = afterSignIn < 0 ? steps.findIndex(acts) : afterSignIn;
  const entries = steps.slice(Math.max(0, from)).flatMap((step) => {
    if (step.verb !== "type" || isAccountWords(step.text)) return [];
    const [field, text, digits] = [step.target.words, step.text.trim(), step.text.replace(/\D/g, "")];
    if (password.test(field) || steers.test(field)) return [];
    if (/\p{L}.*\p{L}/u.test(text)) return { field, text, spellings: [text] };
    // However a phone number is laid out again, its last digits stay together.
    return takesPhone.test(field) && digits.length >= 7 ? { field, text, spellings: [text, digits.slice(-4)] } : [];
  });
  return { entries, from };
}

/** What the steps type into the fields that the criterion speaks of, such as the phone in "saved with their phone". */
export function enteredAndNamed(criterion: string, steps: PlainStep[]): string[] {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const said = new Set(wordsOf(criterion));
  const isNamed = ({ field }: TypedEntry): boolean => {
    const words = wordsOf(field).filter((word) => !/^(your|the|number|address|optional)$/.test(word));
    return words.length > 0 && words.every((word) => said.has(word));
  };
  const { entries } = enteredBy(steps);
  return entries.length > 1 ? entries.filter(isNamed).map(({ text }) => text) : [];
}
