import type { Visit } from "../../visit";
import { askPage } from "../ask-page";
import { wordsOf } from "../survey";
import type { SignInAccount } from "../take-step";
import { signIn } from "./sign-in";

/** `refusal` is null when the account got in. `path` and `words` are of the page where it ended. */
export async function trySignIn(
  visit: Visit,
  account: SignInAccount,
): Promise<{ refusal: string | null; path: string; words: string }> {
  const page = await visit.newPage("desktop");
  const signedIn = await signIn(page, visit.origin, account);
  const survey = await askPage(page, "survey").catch(() => null);
  return {
    refusal: signedIn.ok ? null : signedIn.problem.cause,
    path: new URL(page.url()).pathname,
    words: wordsOf(survey?.pieces.filter(({ hidden }) => !hidden) ?? []).slice(0, 600),
  };
}
