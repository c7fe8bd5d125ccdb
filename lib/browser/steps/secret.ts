import type { BrowserContext, Page } from "playwright-core";
import { accountWords } from "../verbs/phrases/account-words";
import type { PageSurvey } from "./survey";

/** One password, or those of all the accounts. */
type Secret = string | string[] | undefined;

const secrets = new WeakMap<BrowserContext, string[]>();

/** From now on, every picture of this visitor's pages has the password blotted out, whoever takes it. */
export function keepSecret(page: Page, password: string | undefined): void {
  if (password) secrets.set(page.context(), [...secretsOf(page).filter((each) => each !== password), password]);
}

export function secretsOf(page: Page): string[] {
  return secrets.get(page.context()) ?? [];
}

export function withoutSecret(text: string, secret: Secret): string {
  // One password may be the start of another.
  const longestFirst = [secret ?? []].flat().toSorted((one, other) => other.length - one.length);
  return longestFirst.reduce(withoutPassword, text);
}

function withoutPassword(text: string, password: string): string {
  if (!password) return text;
  const forms = [password, encodeURIComponent(password), new URLSearchParams({ p: password }).toString().slice(2)];
  // A long quotation may be cut short in the middle of it.
  for (let length = password.length - 1; length >= 3; length--) forms.push(`${password.slice(0, length)}…`);
  const hide = (words: string) => forms.reduce((rest, form) => rest.replaceAll(form, "•••"), words);
  // The password may well be “test” or “password”.
  return text.split(accountWords.password).map(hide).join(accountWords.password);
}

/** Where a page is, within its site. A form sent with GET can put the password in the query. */
export function pathOf(address: string, password?: Secret): string {
  const { pathname, search, hash } = new URL(address);
  const rest = [search, /^#!?\//.test(hash) ? hash : ""];
  return pathname + rest.filter((each) => withoutSecret(each, password) === each).join("");
}

export function surveyWithout(survey: PageSurvey, password: Secret): PageSurvey {
  if (!password?.length) return survey;
  const parts = survey.parts.map((part) => ({
    ...part,
    names: part.names.map((name) => withoutSecret(name, password)),
  }));
  return {
    ...survey,
    parts,
    pieces: survey.pieces.map((piece) => ({ ...piece, text: withoutSecret(piece.text, password) })),
  };
}
