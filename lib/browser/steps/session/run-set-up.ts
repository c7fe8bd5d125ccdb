import type { CheckSetUp } from "../../../domain/goals/check-set-up";
import { quoted } from "../../../wording/count";
import { writeStep } from "../../grammar/write-step";
import { namedAccounts } from "../../set-ups/named-accounts";
import { stepsIn } from "../../set-ups/named-set-ups";
import type { PlainStep } from "../../verbs";
import { accountWords } from "../../verbs/phrases/account-words";
import { done, type Miss, type StepOutcome, unchecked } from "../outcome";
import { guestsOf, noteDetails, notOurApp } from "./app-steps";
import { hasPage, putAway } from "./guest";
import { addGuest, offPage, type StepsSession } from "./open-session";
import { addStorage, storageOf } from "./shared-storage";

/** Gives the step that it stopped at, if one did. */
export type WalkSetUp = (steps: PlainStep[]) => Promise<{ index: number; miss: Miss } | null>;

/** Once in a check: the set-ups that it starts with, then its accounts and SQL, then its other steps. */
export async function runSetUp(session: StepsSession, setUp: CheckSetUp, walk: WalkSetUp): Promise<StepOutcome> {
  if (session.begun.has(setUp)) return done();
  session.begun.add(setUp);
  const steps = stepsIn(setUp.steps);
  const own = [...steps, null].findIndex((step) => step?.verb !== "start-with");
  const walkPart = async (from: number, to: number): Promise<StepOutcome> => {
    const stop = await walk(steps.slice(from, to));
    if (!stop) return done();
    const [{ miss }, index] = [stop, from + stop.index];
    session.hasSetUpFailed ||= miss.outcome === "red";
    const line = steps.slice(index, index + 1).map(writeStep);
    const where = `The set-up ${quoted(setUp.name)} stopped at its step ${index + 1}, ${quoted(line.join())}.`;
    // A suggestion would be taken for a new line of the check itself.
    return unchecked(`${where} ${miss.sentence}`, { mark: miss.mark });
  };

  // It does the same whichever screen the check is on.
  const { screen } = session;
  session.screen = "desktop";
  let outcome = await walkPart(0, own);
  if (outcome.ok) outcome = await addRows(session, setUp);
  if (outcome.ok) outcome = await walkPart(own, steps.length);
  if (!outcome.ok) return outcome;
  session.screen = screen;
  if (setUp.accounts?.length)
    for (const guest of guestsOf(session)) guest.mayBeSignedIn ||= hasPage(guest) || !!guest.away;
  return outcome;
}

/** For its accounts alone, in browsers that the check never sees. */
export async function runUnseen(session: StepsSession, setUp: CheckSetUp, walk: WalkSetUp): Promise<StepOutcome> {
  const { guest, named } = session;
  session.guest = await addGuest(session);
  session.named = new Map([[null, session.guest]]);
  const outcome = await runSetUp(session, setUp, walk);
  if (!outcome.ok) return outcome;
  const [unseen, last] = [guestsOf(session), session.guest];
  for (const each of unseen) await putAway(each);
  Object.assign(session, { guest, named });
  if (unseen.some(({ hasSent }) => hasSent)) return outcome;
  // An app with no server keeps its accounts in the browser.
  const store = await storageOf(last.watch.page.context());
  if (store.origins.length > 0) await addStorage(guest, store);
  return outcome;
}

export function admitAccounts(session: StepsSession, { accounts = [] }: CheckSetUp): void {
  // The owner's own steps for signing in serve other accounts too, unless they spell out who signs in.
  const owners = session.account?.steps.some((line) => line.toLowerCase().includes(accountWords.username));
  const steps = session.accounts[0]?.steps ?? (owners ? session.account?.steps : []);
  const added = namedAccounts(accounts, steps);
  const isNew = ({ username }: { username: string }) => !session.accounts.some((each) => each.username === username);
  session.accounts = [...session.accounts, ...added.filter(isNew)];
}

async function addRows(session: StepsSession, setUp: CheckSetUp): Promise<StepOutcome> {
  const { app } = session.visit;
  admitAccounts(session, setUp);
  const hasSql = Boolean(setUp.sql?.trim());
  if (!hasSql && !setUp.accounts?.length) return done();
  if (!app) return hasSql ? notOurApp : done();
  session.isFresh = false;
  // A page that is open would not show the new rows.
  if (hasSql) for (const guest of guestsOf(session)) await putAway(guest);
  const added = await offPage(session, () => app.addRows(setUp));
  if (added.ok) return done();
  session.hasSetUpFailed ||= added.lacksShape === true;
  noteDetails(session, added.problem);
  return unchecked(`The set-up ${quoted(setUp.name)} did not work. ${added.problem.cause}`);
}
