import { type Picture, type Screen, screenSizes } from "../../domain/picture";
import { quoted } from "../../wording/count";
import { takeMarkedPicture } from "../pictures/take-picture";
import { isCheck, type PlainStep, verbOf } from "../verbs";
import type { CheckSession } from "../verbs/session/session";
import { open } from "./act";
import { done, type Miss, type StepOutcome, unchecked } from "./outcome";
import { restartApp, setClock } from "./session/app-steps";
import { comeBack, hasPage } from "./session/guest";
import { type StepsSession, switchTo } from "./session/open-session";
import type { WalkSetUp } from "./session/run-set-up";
import { signInAs } from "./session/sign-in-as";
import { startWith } from "./session/start-with";
import { noAccount, signInWith } from "./sign-in/sign-in";
import type { StepObserver } from "./step-observer";
import { arrive, takeStep } from "./take-step";
import { stir } from "./wait";

/** How far the steps have got. It is filled in on the way, so that it is there when the page freezes or the browser stops. */
export type Progress = { step: number; picture: Picture | null };

export function firstScreen(steps: PlainStep[]): Screen {
  return steps[0]?.screen ?? "desktop";
}

/** A check's own lines. Null when every step passed. */
export async function walkSteps(
  session: StepsSession,
  steps: PlainStep[],
  progress: Progress,
  observers: StepObserver[] = [],
): Promise<Miss | null> {
  const take = stepTaker(session);
  const lastCheck = steps.findLastIndex(isCheck);
  for (const [index, step] of steps.entries()) {
    progress.step = index + 1;
    await fitScreen(session, step.screen);
    const moment = () => ({ index, step, screen: session.screen, watch: session.guest.watch });
    for (const { before } of observers) await before?.(moment());
    let outcome = await take(step, steps[index + 1]);
    if (outcome.ok && (session.guest.away || verbOf(step).role === "prepares")) outcome = await getReady(session, step);
    for (const { after } of observers) await after?.(moment(), outcome);
    if (outcome.ok && index !== lastCheck) continue;
    const { screen, watch } = moment();
    // A page that is moving on has no picture, and that takes nothing from the result.
    progress.picture = await takeMarkedPicture(watch.page, screen, outcome.mark, outcome.ok ? "good" : "bad").catch(
      () => null,
    );
    if (!outcome.ok) return outcome;
  }
  return null;
}

function setUpWalker(session: StepsSession): WalkSetUp {
  return async (steps) => {
    const take = stepTaker(session);
    for (const [index, step] of steps.entries()) {
      await fitScreen(session, step.screen);
      const outcome = await take(step, steps[index + 1]);
      if (!outcome.ok) return { index, miss: outcome };
    }
    return null;
  };
}

/** Takes the steps of one list, in turn. */
function stepTaker(session: StepsSession): (step: PlainStep, next: PlainStep | undefined) => Promise<StepOutcome> {
  let isTrusted = false;
  return async (step, next) => {
    const { account, guest } = session;
    const { watch } = guest;
    const { role, wordsToFind } = verbOf(step);
    const usesPage = role !== "prepares" || step.verb === "sign-in" || step.verb === "sign-in-as";
    if (step.verb !== "start-with" && step.verb !== "use-screen") session.isFresh = false;
    const signIn = async (): Promise<StepOutcome> => {
      guest.mayBeSignedIn = true;
      return account ? signInWith(watch, account) : unchecked(noAccount);
    };

    let outcome: StepOutcome = usesPage ? await comeBack(guest) : done();
    if (outcome.ok && !hasPage(guest) && (role === "acts" || role === "checks"))
      outcome = await arrive(watch, await open(watch, "/"));
    if (outcome.ok)
      outcome = await takeStep(watch, step, { account, isTrusted, next, signIn, session: callsOf(session, next) });
    isTrusted = wordsToFind ? watch.alerts.length === 0 : isTrusted && role === "checks";
    if (usesPage && role !== "checks") guest.isTouched = !loadsAfresh(step);
    return outcome;
  };
}

function callsOf(session: StepsSession, next: PlainStep | undefined): CheckSession {
  return {
    switchTo: (name) => switchTo(session, name),
    signInAs: (name) => signInAs(session, name, setUpWalker(session)),
    restartApp: () => restartApp(session),
    setClock: (time) => setClock(session, time),
    startWith: (name) => startWith(session, name, next !== undefined && loadsAfresh(next), setUpWalker(session)),
  };
}

/** Whatever the page held in its memory is gone after it. */
function loadsAfresh(step: PlainStep): boolean {
  return step.verb === "open" ? !step.path.includes("#") : /^(reload|restart-app)$/.test(step.verb);
}

/** The turn may have passed to a visitor whose page is put away, or is on another screen. */
async function getReady(session: StepsSession, step: PlainStep): Promise<StepOutcome> {
  await fitScreen(session, null);
  const outcome = await comeBack(session.guest);
  if (outcome.ok || step.verb !== "start-with") return outcome;
  session.hasSetUpFailed ||= outcome.outcome === "red";
  return unchecked(`The last page of the set-up ${quoted(step.name)} did not open again. ${outcome.sentence}`);
}

async function fitScreen(session: StepsSession, wanted: Screen | null): Promise<void> {
  session.screen = wanted ?? session.screen;
  const [{ watch }, size] = [session.guest, screenSizes[session.screen]];
  if (watch.page.viewportSize()?.width === size.width) return;
  await watch.page.setViewportSize(size);
  stir(watch);
}
