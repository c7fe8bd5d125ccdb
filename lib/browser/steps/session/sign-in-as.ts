import type { CheckSetUp } from "../../../domain/goals/check-set-up";
import { quoted } from "../../../wording/count";
import { accountsCalled } from "../../set-ups/find-account";
import { makersOf } from "../../set-ups/named-set-ups";
import type { NamedAccount } from "../../visit";
import { done, type StepOutcome, unchecked } from "../outcome";
import { keepSecret } from "../secret";
import { signInWith } from "../sign-in/sign-in";
import { noForm } from "../sign-in/sign-in-form";
import { dropSignIn, signOut } from "../sign-in/sign-out";
import { hasPage } from "./guest";
import type { StepsSession } from "./open-session";
import { runUnseen, type WalkSetUp } from "./run-set-up";

/** Null when the name is of one account, or of one that a set-up can make. */
export function whyNoAccount(name: string, accounts: NamedAccount[], setUps: CheckSetUp[]): string | null {
  const found = accountsCalled(name, accounts);
  if (new Set(found.map(({ username }) => username)).size > 1)
    return `More than one sample account is called ${quoted(name)}: ${listed(found)}. Give the whole name.`;
  if (found.length > 0 || makersOf(name, setUps).length > 0) return null;
  const all = [...accounts, ...setUps.flatMap((setUp) => setUp.accounts ?? [])];
  return `There is no sample account called ${quoted(name)}. ${all.length > 0 ? `We have ${listed(all)}.` : "This app has none yet."}`;
}

export async function signInAs(session: StepsSession, name: string, walk: WalkSetUp): Promise<StepOutcome> {
  const [maker] = accountsCalled(name, session.accounts).length > 0 ? [] : makersOf(name, session.setUps);
  const made = maker && (await runUnseen(session, maker, walk));
  if (made && !made.ok) return made;
  const [account] = accountsCalled(name, session.accounts);
  const why = whyNoAccount(name, session.accounts, []);
  if (why || !account) return unchecked(why ?? "");

  const { guest } = session;
  const { watch, mayBeSignedIn } = guest;
  const hadPage = hasPage(guest);
  keepSecret(watch.page, account.password);
  const enter = (left: StepOutcome): Promise<StepOutcome> | StepOutcome =>
    left.ok ? signInWith(watch, account) : left;
  let outcome = await enter(hadPage ? await signOut(watch, mayBeSignedIn) : done());
  // Steps may have signed someone up, and the app then hides its form.
  if (!outcome.ok && outcome.sentence === noForm && hadPage) outcome = await enter(await dropSignIn(watch));
  guest.mayBeSignedIn = true;
  return outcome.ok
    ? outcome
    : { ...outcome, sentence: outcome.sentence.replace("the test account", () => quoted(account.name)) };
}

function listed(accounts: { name: string }[]): string {
  return [...new Set(accounts.map(({ name }) => quoted(name)))].slice(0, 12).join(", ");
}
