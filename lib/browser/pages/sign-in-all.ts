import { openTab, type Tab } from "../measure/open-tab";
import { signIn } from "../steps/sign-in/sign-in";
import type { SignInAccount } from "../steps/take-step";
import type { Visit, Visiting } from "../visit";

/** Each takes a sign-in and a walk of its own. */
const mostAccounts = 4;

/** The test account, and then the sample ones, of which there is one for each role. */
export function accountsOf({ account, accounts = [] }: Visiting): SignInAccount[] {
  const all = account ? [account, ...accounts] : accounts;
  return all
    .filter((one, at) => all.findIndex(({ username }) => username === one.username) === at)
    .slice(0, mostAccounts);
}

/** Each tab has cookies of its own. False when the account does not get in. */
export async function signInAll(tabs: Tab[], origin: string, account: SignInAccount): Promise<boolean> {
  for (const { page } of tabs) if (!(await signIn(page, origin, account)).ok) return false;
  return true;
}

/** A stranger's tab in place of this one. */
export async function replaceTab(visit: Visit, { page, screen }: Tab): Promise<Tab> {
  await page.close();
  return openTab(visit, screen);
}
