import type { AppSettings } from "../../domain/projects/app-settings";
import type { Tab } from "../measure/open-tab";
import { signIn } from "../steps/sign-in/sign-in";

/** Each tab has cookies of its own. False when the test account does not get in. */
export async function signInAll(
  tabs: Tab[],
  origin: string,
  account: NonNullable<AppSettings["account"]>,
): Promise<boolean> {
  for (const { page } of tabs) if (!(await signIn(page, origin, account)).ok) return false;
  return true;
}
