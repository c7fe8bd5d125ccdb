import { createHash } from "node:crypto";
import type { CheckSetUp } from "../../../domain/goals/check-set-up";
import type { Result } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import { setUpCalled, setUpsNamedIn, stepsIn } from "../../set-ups/named-set-ups";
import { done, type StepOutcome, unchecked } from "../outcome";
import { guestsOf } from "./app-steps";
import { putAway } from "./guest";
import { offPage, type StepsSession, switchTo } from "./open-session";
import { admitAccounts, runSetUp, type WalkSetUp } from "./run-set-up";
import type { SavedGuests } from "./saved-guests";

/**
 * Runs the set-up, or restores what an earlier check's run of it left. That is sound only when it is the first thing that
 * a check does, and when neither the app nor the page kept any of it in memory alone.
 * `loadsPage`: the next step loads a page afresh.
 */
export async function startWith(
  session: StepsSession,
  name: string,
  loadsPage: boolean,
  walk: WalkSetUp,
): Promise<StepOutcome> {
  const setUp = setUpCalled(name, session.setUps);
  if (!setUp) return unchecked(`There is no set-up called ${quoted(name)}.`);
  if (session.begun.has(setUp)) return done();
  const key = session.isFresh ? keyOf(session, setUp) : null;
  const saved = key ? session.visit.app?.saved(key) : null;
  if (saved && (loadsPage || !saved.guests.needsNewPage)) {
    const restored = await offPage(session, saved.restore);
    return restored.ok ? takeOver(session, saved.guests) : outcomeOf(restored);
  }

  const outcome = await runSetUp(session, setUp, walk);
  if (!outcome.ok) return outcome;
  // Its other visitors keep their cookies and storage, and get their page anew, just as after a restore.
  for (const guest of guestsOf(session)) if (guest !== session.guest) await putAway(guest);
  return key && (loadsPage || !session.guest.isTouched) ? outcomeOf(await save(session, key)) : outcome;
}

/** Null for one that is not worth saving, as SQL is quick, and for one that sets the clock. */
function keyOf({ setUps, files }: StepsSession, setUp: CheckSetUp): string | null {
  const all = [setUp, ...setUpsNamedIn(setUp.steps, setUps)];
  const verbs = all.flatMap(({ steps }) => stepsIn(steps).map(({ verb }) => verb));
  if (verbs.includes("set-clock") || verbs.every((verb) => verb === "start-with")) return null;
  return createHash("sha256")
    .update(JSON.stringify([all, files]))
    .digest("hex")
    .slice(0, 32);
}

async function save(session: StepsSession, key: string): Promise<Result | null> {
  const { app } = session.visit;
  if (!app?.isAllStored()) return null;
  const needsNewPage = session.guest.isTouched;
  await putAway(session.guest);
  const named: SavedGuests["named"] = [];
  for (const [name, guest] of session.named) {
    const { away, mayBeSignedIn } = guest;
    if (away?.hasMoreStored) return null;
    const store = "watch" in guest ? await guest.watch.page.context().storageState() : guest.store;
    named.push([name, { store, away, mayBeSignedIn }]);
  }
  const current = [...session.named].find(([, guest]) => guest === session.guest)?.[0] ?? null;
  const begun = [...session.begun].map(({ name }) => name);
  return offPage(session, () => app.save(key, { named, current, needsNewPage, begun }));
}

function takeOver(session: StepsSession, { named, current, begun }: SavedGuests): Promise<StepOutcome> {
  for (const setUp of begun.flatMap((name) => setUpCalled(name, session.setUps) ?? [])) {
    session.begun.add(setUp);
    admitAccounts(session, setUp);
  }
  Object.assign(session, { named: new Map(named), isFresh: false });
  return switchTo(session, current);
}

function outcomeOf(result: Result | null): StepOutcome {
  return !result || result.ok ? done() : unchecked(result.problem.cause);
}
