import { clickOn, open, pressKey, typeInto } from "../act";
import { askPage } from "../ask-page";
import { ready } from "../find/locate";
import { done, red, type StepOutcome } from "../outcome";
import { markOf, type PageElement } from "../survey";
import { arrive, type SignInAccount } from "../take-step";
import { whenCalm } from "../wait";
import type { PageWatch } from "../watch";
import { type Form, readSignInForm } from "./read-sign-in-form";

export const noForm =
  "We could not find where to sign in. You can give the steps for it in the settings of this project.";

const usualPaths = ["/", "/login", "/signin", "/sign-in", "/auth/login", "/accounts/login/"];

/** Looks for the form here, then behind a “Sign in” link, then at the usual paths. */
export async function fillSignInForm(watch: PageWatch, account: SignInAccount): Promise<StepOutcome> {
  for (const path of [null, ...usualPaths]) {
    const isThere =
      path === null ? watch.page.url().startsWith(watch.origin) : (await arrive(watch, await open(watch, path))).ok;
    if (!isThere) continue;
    let form = await findForm(watch, ({ password, way }) => Boolean(password ?? way));
    if (form.ok && !form.password && form.way && !(form.user && form.button === form.way)) {
      await useControl(watch, form, form.way);
      form = await findForm(watch, ({ password }) => Boolean(password));
    }
    if (!form.ok) return form;
    const isAboutSigningIn = form.way || /log-?in|sign-?in/i.test(watch.page.url());
    if (form.password || (form.user && form.button && isAboutSigningIn)) return send(watch, form, account);
  }
  return red(noForm);
}

async function send(watch: PageWatch, first: Form, account: SignInAccount): Promise<StepOutcome> {
  const typedName = first.user ? await useControl(watch, first, first.user, account.username) : done();
  if (!typedName.ok) return typedName;
  // Some forms ask for the name first, and for the password on the next screen.
  if (!first.password) await pressKey(watch, "Enter");
  const form = await findForm(watch, ({ password }) => Boolean(password));
  if (!form.ok) return form;
  if (!form.password) return red("The app did not ask for the password of the test account.");
  const typed = await useControl(watch, form, form.password, account.password);
  const filled = typed.ok ? await findForm(watch, () => true) : typed;
  if (!filled.ok) return filled;
  const sent = await arrive(
    watch,
    filled.button ? await useControl(watch, filled, filled.button) : await pressKey(watch, "Enter"),
  );
  const after = sent.ok ? await findForm(watch, ({ password }) => !password) : sent;
  if (!after.ok) return after;
  return after.password
    ? red("The app did not let the test account sign in.", { mark: markOf(after.password.id) })
    : done();
}

export async function useControl(
  watch: PageWatch,
  { survey }: Pick<Form, "survey">,
  part: PageElement,
  text?: string,
): Promise<StepOutcome> {
  const found = await ready(watch, survey, markOf(part.id), part.names[0] ?? "Sign in");
  if (!found.ok) return found;
  return text === undefined ? clickOn(watch, found) : typeInto(watch, found, text);
}

function findForm(watch: PageWatch, isEnough: (form: Form) => boolean) {
  return whenCalm(watch, async (calm) => {
    const form = readSignInForm(await askPage(watch.page, "survey"));
    return isEnough(form) || calm === "still" ? form : null;
  });
}
