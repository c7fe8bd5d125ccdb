import { type Picture, type Screen, screenSizes } from "../../domain/picture";
import { takeMarkedPicture } from "../pictures/take-picture";
import { isCheck, type PlainStep, verbOf } from "../verbs";
import { open } from "./act";
import { done, type Miss, type StepOutcome, unchecked } from "./outcome";
import { noAccount, signInWith } from "./sign-in/sign-in";
import type { StepObserver } from "./step-observer";
import { arrive, type SignInAccount, takeStep } from "./take-step";
import { stir } from "./wait";
import type { PageWatch } from "./watch";

/** How far the steps have got. It is filled in on the way, so that it is there when the page freezes or the browser stops. */
export type Progress = { step: number; picture: Picture | null };

export function firstScreen(steps: PlainStep[]): Screen {
  return steps[0]?.screen ?? "desktop";
}

/** Null when every step passed. */
export async function walkSteps(
  watch: PageWatch,
  steps: PlainStep[],
  account: SignInAccount | null,
  progress: Progress,
  observers: StepObserver[] = [],
): Promise<Miss | null> {
  let [screen, isTrusted]: [Screen, boolean] = [firstScreen(steps), false];
  const signIn = async (): Promise<StepOutcome> => (account ? signInWith(watch, account) : unchecked(noAccount));
  const lastCheck = steps.findLastIndex(isCheck);
  for (const [index, step] of steps.entries()) {
    progress.step = index + 1;
    screen = step.screen ?? screen;
    if (watch.page.viewportSize()?.width !== screenSizes[screen].width) {
      await watch.page.setViewportSize(screenSizes[screen]);
      stir(watch);
    }
    const { role, wordsToFind } = verbOf(step);
    for (const { before } of observers) await before?.({ index, step, screen, watch });
    const needsHome = watch.page.url() === "about:blank" && (role === "acts" || role === "checks");
    let outcome: StepOutcome = needsHome ? await arrive(watch, await open(watch, "/")) : done();
    if (outcome.ok) outcome = await takeStep(watch, step, { account, isTrusted, next: steps[index + 1], signIn });
    isTrusted = wordsToFind ? watch.alerts.length === 0 : isTrusted && role === "checks";
    for (const { after } of observers) await after?.({ index, step, screen, watch }, outcome);
    if (outcome.ok && index !== lastCheck) continue;
    // A page that is moving on has no picture, and that takes nothing from the result.
    progress.picture = await takeMarkedPicture(watch.page, screen, outcome.mark, outcome.ok ? "good" : "bad").catch(
      () => null,
    );
    if (!outcome.ok) return outcome;
  }
  return null;
}
