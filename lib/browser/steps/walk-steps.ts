import { type Picture, type Screen, screenSizes } from "../../domain/picture";
import { isCheck, type PlainStep } from "../../domain/projects/plain-step";
import { takeMarkedPicture } from "../pictures/take-picture";
import { open } from "./act";
import { done, type Miss, type StepOutcome } from "./outcome";
import { signInWith } from "./sign-in/sign-in";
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
): Promise<Miss | null> {
  let [screen, isTrusted]: [Screen, boolean] = [firstScreen(steps), false];
  const lastCheck = steps.findLastIndex(isCheck);
  for (const [index, step] of steps.entries()) {
    progress.step = index + 1;
    screen = step.screen ?? screen;
    if (watch.page.viewportSize()?.width !== screenSizes[screen].width) {
      await watch.page.setViewportSize(screenSizes[screen]);
      stir(watch);
    }
    const needsHome = watch.page.url() === "about:blank" && !["open", "use-screen", "sign-in"].includes(step.verb);
    let outcome: StepOutcome = needsHome ? await arrive(watch, await open(watch, "/")) : done();
    if (outcome.ok && step.verb !== "sign-in")
      outcome = await takeStep(watch, step, { account, isTrusted, next: steps[index + 1] });
    else if (outcome.ok && account) outcome = await signInWith(watch, account);
    isTrusted = step.verb === "see" ? watch.alerts.length === 0 : isTrusted && isCheck(step);
    if (outcome.ok && index !== lastCheck) continue;
    // A page that is moving on has no picture, and that takes nothing from the result.
    progress.picture = await takeMarkedPicture(watch.page, screen, outcome.mark, outcome.ok ? "good" : "bad").catch(
      () => null,
    );
    if (!outcome.ok) return outcome;
  }
  return null;
}
