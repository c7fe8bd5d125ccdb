import { type CheckSetUp, isSameName } from "../../../domain/goals/check-set-up";
import type { FileToUpload } from "../../../domain/goals/given-file";
import { limits } from "../../../domain/goals/limits";
import type { Screen } from "../../../domain/picture";
import type { NamedAccount, Visit } from "../../visit";
import { done, type StepOutcome, unchecked } from "../outcome";
import { keepSecret } from "../secret";
import type { SignInAccount } from "../take-step";
import { type CheckGuest, watchGuest } from "./guest";
import { setPageClock } from "./page-clock";
import { fillBrowser, type SavedGuest } from "./saved-guests";

export type SessionOrder = {
  visit: Visit;
  account: SignInAccount | null;
  accounts: NamedAccount[];
  setUps: CheckSetUp[];
  files: FileToUpload[];
  passwords: string[];
  screen: Screen;
  /** How far the clock is ahead of the real one. Null when no step sets it. */
  offsetMs: number | null;
};

/** All that lasts from one step of a check to the next. */
export type StepsSession = SessionOrder & {
  /** Whose turn it is. */
  guest: CheckGuest;
  /** By name. The first visitor has none. One from a restored set-up gets a browser when it is first needed. */
  named: Map<string | null, CheckGuest | SavedGuest>;
  /** Everyone who has had a browser. */
  everyone: CheckGuest[];
  begun: Set<CheckSetUp>;
  /** Nothing has been done yet. */
  isFresh: boolean;
  /** The work waits for something other than a page. */
  isOffPage: boolean;
  /** A set-up stopped because the app did not do what it says. */
  hasSetUpFailed: boolean;
};

export async function openSession(order: SessionOrder): Promise<StepsSession> {
  const guest = await openGuest(order);
  const state = { isFresh: true, isOffPage: false, hasSetUpFailed: false, begun: new Set<CheckSetUp>() };
  return { ...order, ...state, guest, named: new Map([[null, guest]]), everyone: [guest] };
}

export async function addGuest(session: StepsSession, saved?: SavedGuest): Promise<CheckGuest> {
  const guest = await offPage(session, () => openGuest(session, saved));
  session.everyone.push(guest);
  return guest;
}

export async function switchTo(session: StepsSession, wanted: string | null): Promise<StepOutcome> {
  const { named } = session;
  const name = wanted && ([...named.keys()].find((each) => each !== null && isSameName(each, wanted)) ?? wanted);
  const known = named.get(name);
  if (!known && named.size >= limits.visitors)
    return unchecked(`There are too many visitors. The most is ${limits.visitors}.`);
  session.guest = known && "watch" in known ? known : await addGuest(session, known);
  named.set(name, session.guest);
  return done();
}

/** Time spent on `work` is not taken for a page that froze. */
export async function offPage<Value>(session: StepsSession, work: () => Promise<Value>): Promise<Value> {
  session.isOffPage = true;
  return work().finally(() => {
    session.isOffPage = false;
  });
}

async function openGuest(order: SessionOrder, saved?: SavedGuest): Promise<CheckGuest> {
  const { visit, screen, files, passwords, offsetMs } = order;
  const page = await visit.newPage(screen);
  if (saved) await fillBrowser(page, visit.origin, saved);
  if (offsetMs !== null) await setPageClock(page.context(), offsetMs);
  for (const password of passwords) keepSecret(page, password);
  const guest = await watchGuest(page, visit.origin);
  guest.watch.files = files;
  return Object.assign(guest, saved && { away: saved.away, mayBeSignedIn: saved.mayBeSignedIn });
}
