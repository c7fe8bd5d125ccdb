import type { StepTarget } from "./target";

/** Words that stand for the values of the project's test account. */
export const accountWords = { username: "the test user name", password: "the test password" } as const;

/** The standard words for a value of the test account, if that is what `text` names. */
export function accountWordsIn(text: string): string | null {
  if (/^the test (user ?name|e-?mail)$/i.test(text)) return accountWords.username;
  return /^the test password$/i.test(text) ? accountWords.password : null;
}

export function isAccountWords(text: string): boolean {
  return text === accountWords.username || text === accountWords.password;
}

/** Whether a step's target or its text stands for a value of the test account. */
export function namesAccount({ target, text = "" }: { target: StepTarget; text?: string }): boolean {
  return isAccountWords(text) || target.readings.some(({ name }) => isAccountWords(name));
}
