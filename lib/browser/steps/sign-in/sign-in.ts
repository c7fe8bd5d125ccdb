import type { Page } from "playwright-core";
import { fail, ok, type Result } from "../../../domain/problem";
import type { AppSettings } from "../../../domain/projects/app-settings";
import { readSteps } from "../../grammar/read-steps";
import { verbOf } from "../../verbs";
import { open } from "../act";
import { done, type StepOutcome, unchecked } from "../outcome";
import { keepSecret, withoutSecret } from "../secret";
import { arrive, type SignInAccount, takeStep } from "../take-step";
import { hangMs, unlessHung } from "../unless-hung";
import { type PageWatch, watchPage } from "../watch";
import { fillSignInForm } from "./sign-in-form";

export const noAccount = "This project has no test account to sign in with.";
const next = "Check the test account in the settings of this project.";

/** Leaves `page` wherever the app takes someone who has just signed in. */
export async function signIn(page: Page, origin: string, account: AppSettings["account"]): Promise<Result> {
  if (!account) return fail(noAccount, "Add one in the settings of this project.", { remedy: "project-settings" });
  keepSecret(page, account.password);
  let watch: PageWatch | undefined;
  try {
    const watching = await watchPage(page, origin);
    watch = watching;
    const outcome = await unlessHung(watching, hangMs, () => signInWith(watching, account));
    return outcome.ok
      ? ok()
      : fail(withoutSecret(outcome.sentence, account.password), next, { remedy: "project-settings" });
  } catch (error) {
    return fail("The browser stopped while signing in.", "Try again.", {
      details: withoutSecret(String(error), account.password),
    });
  } finally {
    watch?.stop();
  }
}

export async function signInWith(watch: PageWatch, account: SignInAccount): Promise<StepOutcome> {
  const {
    lines,
    steps,
    faults: [fault],
  } = readSteps(account.steps, { mustCheck: false });
  if (fault) return unchecked(`Step ${fault.step} for signing in is not clear. ${fault.sentence}`);
  if (lines.length === 0) return fillSignInForm(watch, account);
  const verbs = steps.map(verbOf);
  const start = verbs[0]?.role === "opens" ? done() : await arrive(watch, await open(watch, "/"));
  if (!start.ok) return start;
  for (const [index, step] of steps.entries()) {
    const outcome = await takeStep(watch, step, {
      account,
      isTrusted: Boolean(verbs[index - 1]?.wordsToFind),
      next: steps[index + 1],
      signIn: () => fillSignInForm(watch, account),
    });
    // Its suggestion would be taken for a new line of the criterion's own steps.
    if (!outcome.ok)
      return {
        ...outcome,
        sentence: `Signing in stopped at its step ${index + 1}. ${outcome.sentence}`,
        suggestion: null,
      };
  }
  return done();
}
