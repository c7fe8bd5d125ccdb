import { describeFirstPage } from "../../agents/roles/set-up";
import type { Checkout, CheckoutHooks, CheckoutOrder } from "../../checkout/checkout";
import { excerpt } from "../../checkout/commands/output/excerpt";
import { withoutLocalPaths } from "../../checkout/commands/output/without-local-paths";
import { type FirstLook, lookAtApp } from "../../checkout/first-page/look-at-app";
import type { Problem } from "../../domain/problem";
import { type AppSpec, frontPart } from "../../domain/projects/app-spec";
import { commandsOf } from "../../domain/projects/part-commands";
import { type SetUp, sampleSignIns } from "../../domain/projects/set-up";
import type { Computer, Repository } from "../computer";

/** A copy that is laid out at `commit`. `installed` is the install command that its packages came from. */
export type TrialGround = {
  computer: Computer;
  repository: Repository;
  order: CheckoutOrder;
  hooks: CheckoutHooks;
  commit: string;
  installed: string | null;
};

export type Passed = { spec: AppSpec; look: FirstLook };

/** `refusal` is for the builder. An `upset` is no fault of the proposal's. */
export type SetUpTrial = Passed | { refusal: string } | { upset: Problem };

const listsFiles = /^\W*(Directory listing for|Index of|Files within)\b/i;
const isSource = /\.([cm]?[jt]sx?|py|html?|css|vue|svelte|astro|php|rb|sh|ejs|hbs|pug|jinja2?)$|(^|\/)package\.json$/;

/** Runs the app with a set-up, in a checkout of its own over the same files. */
export async function trySetUp(ground: TrialGround, setUp: SetUp): Promise<SetUpTrial> {
  const { computer, order, hooks, commit } = ground;
  const checkout = computer.openCheckout({ ...order, project: { ...order.project, setUp } }, hooks);
  try {
    await checkout.reset(commit);
    const trial = await runTrial(checkout, ground);
    const upset = await checkout.upset();
    return upset ? { upset } : typeof trial === "string" ? { refusal: withoutLocalPaths(checkout)(trial) } : trial;
  } finally {
    await checkout.close();
    await checkout.reset(commit);
  }
}

async function runTrial(checkout: Checkout, ground: TrialGround): Promise<SetUpTrial | string> {
  const spec = await checkout.spec();
  const { install } = commandsOf(spec);
  if (install && install !== ground.installed) {
    ground.installed = null;
    const vetting = { confined: checkout.confined, signal: ground.hooks.signal };
    const cleared = await ground.repository.vetPackages(ground.commit, vetting);
    const installed = cleared.ok ? await checkout.install() : cleared;
    if (!installed.ok) return `${installed.problem.cause}\n${installed.problem.details ?? ""}`;
    ground.installed = install;
  }
  const built = frontPart(spec)?.start?.kind === "dev-server" ? [] : await checkout.runCommands(["build"]);
  const failedBuild = built.find(({ result }) => result.outcome !== "passed")?.result.excerpt;
  // A page that the proposal's own commands wrote would not be the app's.
  const changed = (await checkout.trySample()).filter((file) => isSource.test(file));
  if (changed.length > 0)
    return `Your commands may not write the app's code or pages. They wrote: ${changed.slice(0, 10).join(", ")}`;

  const look = await lookAtApp(checkout);
  const { state, trouble } = look.firstPage;
  if (trouble?.problem.remedy === "computer") return { upset: trouble.problem };
  if (state !== "shows")
    return [describeFirstPage(look.firstPage), failedBuild && `The build failed:\n${failedBuild}`]
      .filter(Boolean)
      .join("\n");
  if (listsFiles.test(look.words ?? "")) return "The first page is a list of files, and not the app.";
  return (await whoIsShutOut(checkout, spec)) ?? { spec, look };
}

async function whoIsShutOut(checkout: Checkout, { sample }: AppSpec): Promise<string | null> {
  for (const account of sampleSignIns(sample)) {
    const tried = await checkout.visit("sign-in", account);
    if (tried.ok && !tried.value.refusal) continue;
    const what = tried.ok
      ? `${tried.value.refusal}\nThe page at ${tried.value.path} said: ${tried.value.words}`
      : tried.problem.cause;
    return `The first page shows, but ${account.username} could not sign in. ${what}\n${excerpt(await checkout.stop())}\nMend that, or leave accounts out.`;
  }
  return null;
}
