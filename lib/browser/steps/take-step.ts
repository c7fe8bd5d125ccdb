import type { AppSettings } from "../../domain/projects/app-settings";
import { accountWords, type PlainStep, type StepTarget } from "../../domain/projects/plain-step";
import { writeStep } from "../grammar/write-step";
import { click, open, press, setTick, typeInto } from "./act";
import { askPage } from "./ask-page";
import { type Rewrite, targetOf } from "./explain";
import { choose } from "./find/choose";
import { locate } from "./find/locate";
import { done, type StepOutcome } from "./outcome";
import { failedPage, notFoundWords } from "./page-trouble";
import { doNotSee, see } from "./see";
import { whenCalm } from "./wait";
import type { PageWatch } from "./watch";

export type SignInAccount = NonNullable<AppSettings["account"]>;
export type PageStep = Exclude<PlainStep, { verb: "sign-in" }>;

/** `isTrusted` when a See has passed since the last action. */
type Setting = { account: SignInAccount | null; isTrusted: boolean; next: PlainStep | undefined };

export async function takeStep(
  watch: PageWatch,
  step: PageStep,
  { account, isTrusted, next }: Setting,
): Promise<StepOutcome> {
  if (step.verb === "use-screen") return done();
  if (step.verb === "open") return arrive(watch, await open(watch, step.path), next);
  if (step.verb === "press") return arrive(watch, await press(watch, step.key), next);
  const rewrite: Rewrite = (reading) => writeStep({ ...step, target: targetOf(reading) });
  const target = withAccount(step.target, account);
  if (step.verb === "see") return see(watch, target, rewrite);
  if (step.verb === "do-not-see") return doNotSee(watch, target, rewrite, isTrusted);
  return arrive(watch, await use(watch, step, target, rewrite, account), next);
}

/** Waits for what an action set off, so that a page that fails to open is put down to the step that led there. */
export async function arrive(watch: PageWatch, outcome: StepOutcome, next?: PlainStep): Promise<StepOutcome> {
  if (!outcome.ok) return outcome;
  const mayBeMissing = next?.verb === "see" && notFoundWords.test(next.target.words);
  return whenCalm(watch, async () => failedPage(watch, await askPage(watch.page, "status"), mayBeMissing) ?? done());
}

export function needsAccount(step: PlainStep): boolean {
  const words = [
    ...("text" in step ? [step.text] : []),
    ...("target" in step ? step.target.readings.map(({ name }) => name) : []),
  ];
  return (
    step.verb === "sign-in" || words.some((each) => each === accountWords.username || each === accountWords.password)
  );
}

async function use(
  watch: PageWatch,
  step: PlainStep,
  target: StepTarget,
  rewrite: Rewrite,
  account: SignInAccount | null,
): Promise<StepOutcome> {
  if (step.verb === "choose")
    return choose(watch, step.text, target, { rewrite, reword: (text) => writeStep({ ...step, text }) });
  if (step.verb === "click" || step.verb === "open-link")
    return click(watch, target, rewrite, step.verb === "open-link");
  const found = await locate(watch, step.verb === "type" ? "type" : "tick", target, rewrite);
  if (!found.ok) return found;
  return step.verb === "type"
    ? typeInto(watch, found, valueFor(step.text, account))
    : setTick(watch, found, step.verb === "tick");
}

function withAccount({ words, readings: [first, ...others] }: StepTarget, account: SignInAccount | null): StepTarget {
  return {
    words,
    readings: [
      { ...first, name: valueFor(first.name, account) },
      ...others.map((each) => ({ ...each, name: valueFor(each.name, account) })),
    ],
  };
}

function valueFor(words: string, account: SignInAccount | null): string {
  if (account && words === accountWords.username) return account.username;
  return account && words === accountWords.password ? account.password : words;
}
