import type { AppSettings } from "../../domain/projects/app-settings";
import { writeStep } from "../grammar/write-step";
import { type PlainStep, verbOf } from "../verbs";
import { accountWords } from "../verbs/phrases/account-words";
import type { StepTarget } from "../verbs/phrases/target";
import { targetOf } from "../verbs/phrases/write-target";
import type { CheckSession } from "../verbs/session/session";
import { askPage } from "./ask-page";
import type { StepAim } from "./explain";
import { operations } from "./operations";
import { done, type StepOutcome } from "./outcome";
import { failedPage, notFoundWords } from "./page-trouble";
import { whenCalm } from "./wait";
import type { PageWatch } from "./watch";

export type SignInAccount = NonNullable<AppSettings["account"]>;

type Setting = {
  account: SignInAccount | null;
  isTrusted: boolean;
  next: PlainStep | undefined;
  signIn: () => Promise<StepOutcome>;
  session?: CheckSession;
};

export async function takeStep(
  watch: PageWatch,
  step: PlainStep,
  { account, isTrusted, next, signIn, session }: Setting,
): Promise<StepOutcome> {
  const valueFor = (words: string): string => {
    if (account && words === accountWords.username) return account.username;
    return account && words === accountWords.password ? account.password : words;
  };
  const lineWith = (change: object): string => writeStep({ ...step, ...change });
  const aim = (field: string): StepAim => ({
    target: withNames(Reflect.get(step, field), valueFor),
    rewrite: (reading) => lineWith({ [field]: targetOf(reading) }),
  });
  const { role, run } = verbOf(step);
  const context = { ...operations, watch, isTrusted, signIn, session, valueFor, aim, lineWith };
  const outcome = await run(step, context);
  return role === "opens" || role === "acts" ? arrive(watch, outcome, next) : outcome;
}

/** Waits for what an action set off, so that a page that fails to open is put down to the step that led there. */
export async function arrive(watch: PageWatch, outcome: StepOutcome, next?: PlainStep): Promise<StepOutcome> {
  if (!outcome.ok) return outcome;
  const mayBeMissing = notFoundWords.test((next && verbOf(next).wordsToFind?.(next)) ?? "");
  return whenCalm(watch, async () => failedPage(watch, await askPage(watch.page, "status"), mayBeMissing) ?? done());
}

function withNames({ words, readings: [first, ...others] }: StepTarget, rename: (name: string) => string): StepTarget {
  return {
    words,
    readings: [{ ...first, name: rename(first.name) }, ...others.map((each) => ({ ...each, name: rename(each.name) }))],
  };
}
