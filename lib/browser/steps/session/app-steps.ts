import type { Problem } from "../../../domain/problem";
import { done, red, type StepOutcome, unchecked } from "../outcome";
import { whenCalm } from "../wait";
import { type CheckGuest, hasPage, putAway } from "./guest";
import { offPage, type StepsSession } from "./open-session";
import { setPageClock } from "./page-clock";

export const notOurApp = unchecked("This step works only on a test copy of the app.");

export function guestsOf({ named }: StepsSession): CheckGuest[] {
  return [...named.values()].filter((each) => "watch" in each);
}

/** The pages go first, since one that stayed open could hand the app back what it has forgotten. */
export async function restartApp(session: StepsSession): Promise<StepOutcome> {
  const { app } = session.visit;
  if (!app) return notOurApp;
  // Some apps save a moment after the last change.
  if (hasPage(session.guest)) {
    const rested = await whenCalm(session.guest.watch, async (calm) => (calm === "ready" ? null : done()));
    if (!rested.ok) return rested;
  }
  for (const guest of session.everyone) await putAway(guest);
  const restarted = await offPage(session, app.restart);
  if (restarted.ok) return done();
  noteDetails(session, restarted.problem);
  return red(`The app did not start again with what it had stored. ${restarted.problem.cause}`);
}

/** `time` is in this computer's zone, which the browser and the app are given too. */
export async function setClock(session: StepsSession, time: string): Promise<StepOutcome> {
  const { app } = session.visit;
  if (!app) return notOurApp;
  const offsetMs = new Date(time.replace(" ", "T")).getTime() - Date.now();
  const set = await offPage(session, () => app.setClock(offsetMs));
  if (!set.ok) {
    noteDetails(session, set.problem);
    return unchecked(`${set.problem.cause} ${set.problem.next}`);
  }
  session.offsetMs = offsetMs;
  await Promise.all(session.everyone.map(({ watch }) => setPageClock(watch.page.context(), offsetMs)));
  return done();
}

/** For the builder's excerpt, which shows one line of each error. */
export function noteDetails({ guest }: StepsSession, { details }: Problem): void {
  const lines = details?.split("\n").filter((line) => line.trim()) ?? [];
  const telling = lines.find((line) => /^\S*(error|exception)\b/i.test(line)) ?? lines.at(-1);
  if (telling) guest.watch.errors.add(`app: ${telling}`);
}
