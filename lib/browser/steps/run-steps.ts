import type { Page } from "playwright-core";
import type { CheckSetUp } from "../../domain/goals/check-set-up";
import type { CheckRun } from "../../domain/goals/criterion";
import type { FileToUpload } from "../../domain/goals/given-file";
import type { Picture } from "../../domain/picture";
import type { AppSettings } from "../../domain/projects/app-settings";
import { type ReadSteps, readSteps } from "../grammar/read-steps";
import type { StepFault } from "../grammar/step-fault";
import type { NamedAccount, Visit } from "../visit";
import { askPage } from "./ask-page";
import { type Miss, unchecked } from "./outcome";
import { pathOf, surveyWithout, withoutSecret } from "./secret";
import { openSession, type StepsSession } from "./session/open-session";
import { planSession } from "./session/plan-session";
import type { StepObserver } from "./step-observer";
import type { PageSurvey } from "./survey";
import { hangMs, unlessHung } from "./unless-hung";
import { type Progress, walkSteps } from "./walk-steps";
import type { PageWatch } from "./watch";
import { writeExcerpt } from "./write-excerpt";

export type StepsRun = Omit<CheckRun, "picture" | "replay"> & {
  picture: Picture | null;
  /** With "could-not-check": the app did not do what a set-up says, as when that uses what a goal has yet to add. */
  setUpFailed?: true;
};

export type StepsOptions = {
  account?: AppSettings["account"];
  accounts?: NamedAccount[];
  setUps?: CheckSetUp[];
  files?: FileToUpload[];
  observers?: StepObserver[];
  /** Called once with the final page. It is not called if no page was opened, or the page froze, or the browser stopped. */
  onPage?: (page: Page) => Promise<void>;
  /** How long a page may go without answering. */
  hangMs?: number;
};

/** Does what the lines say, as a new visitor would. Lines that are at fault are refused before any page is opened. */
export async function runSteps(visit: Visit, typed: string[], options: StepsOptions = {}): Promise<StepsRun> {
  return (await runLines(visit, readSteps(typed), options)).run;
}

/** The same, with the session as the steps left it. That is null if no page was opened. */
export async function runLines(
  visit: Visit,
  { lines, steps, faults }: ReadSteps,
  options: StepsOptions,
): Promise<{ run: StepsRun; session: StepsSession | null }> {
  const { order, fault: unmet } = planSession(visit, steps, options);
  const { passwords } = order;
  const hide = (text: string) => withoutSecret(text, passwords);
  const fault = faults[0] ?? unmet;
  if (fault) {
    const refusal = { ...stopped("could-not-check", fault, hide), excerpt: hide(headline(lines, fault)) };
    return { run: { ...refusal, pages: [], picture: null }, session: null };
  }

  const progress: Progress = { step: 1, picture: null };
  const errors: string[] = [];
  let session: StepsSession | null = null;
  let survey: PageSurvey | null = null;
  let miss: Miss | null;
  try {
    const opened = await openSession(order);
    session = opened;
    const watched = () => (opened.isOffPage ? null : opened.guest.watch);
    miss = await unlessHung(watched, options.hangMs ?? hangMs, async () => {
      const missed = await walkSteps(opened, steps, progress, options.observers);
      if (missed) survey = await askPage(opened.guest.watch.page, "survey").catch(() => null);
      return missed;
    });
    const doubt = miss?.outcome === "could-not-check" ? null : await visit.app?.doubtClock();
    if (doubt) miss = unchecked(doubt);
  } catch (error) {
    errors.push(`browser: ${error instanceof Error ? error.message : error}`);
    miss = unchecked("The browser stopped before the steps were done.");
  }
  const watches = session?.everyone.map(({ watch }) => watch) ?? [];
  const last = session?.guest.watch;
  for (const watch of watches) watch.stop();
  const pathsOf = ({ addresses }: PageWatch): string[] =>
    addresses.filter((address) => address.startsWith(`${visit.origin}/`)).map((address) => pathOf(address, passwords));
  const hasServerFailed = miss !== null && watches.some((watch) => watch.hasServerFailed);
  const aside = hasServerFailed ? " On the way, your app’s server answered with an error." : "";
  const stop = miss && { step: progress.step, sentence: miss.sentence + aside, suggestion: miss.suggestion };
  const excerpt = writeExcerpt({
    headline: stop ? headline(lines, stop) : `Passed: ${lines.length} of ${lines.length} steps.`,
    path: (last && pathsOf(last).at(-1)) ?? null,
    survey: survey && surveyWithout(survey, passwords),
    errors: [...errors, ...watches.flatMap((watch) => [...watch.errors])].map(hide),
    refusedHosts: visit.refusedHosts(),
    serverLog: (hasServerFailed && visit.serverLog?.()) || null,
    origin: visit.origin,
  });
  if (last && errors.length === 0 && !last.page.isClosed()) await options.onPage?.(last.page);
  const standIns = visit.app?.usedStandIns() ?? [];
  const run: StepsRun = {
    ...(miss && stop ? stopped(miss.outcome, stop, hide) : { outcome: "green" }),
    ...(session?.hasSetUpFailed && { setUpFailed: true }),
    ...(standIns.length > 0 && { standIns }),
    excerpt: hide(excerpt),
    pages: [...new Set(watches.flatMap(pathsOf))],
    picture: miss && progress.picture && !survey ? null : progress.picture,
  };
  return { run, session };
}

function stopped(
  outcome: Miss["outcome"],
  fault: StepFault,
  hide: (text: string) => string,
): Pick<CheckRun, "outcome" | "stoppedAt" | "cause"> {
  const stoppedAt = {
    step: fault.step,
    sentence: hide(fault.sentence),
    suggestion: fault.suggestion && hide(fault.suggestion),
  };
  return outcome === "red"
    ? { outcome, stoppedAt }
    : { outcome, stoppedAt, cause: `Step ${fault.step}: ${stoppedAt.sentence}` };
}

function headline(lines: string[], { step, sentence, suggestion }: StepFault): string {
  const line = lines[step - 1]?.slice(0, 400) ?? "";
  return [`Stopped at step ${step} of ${lines.length}: ${line}`, sentence, suggestion && `Did you mean: ${suggestion}`]
    .filter(Boolean)
    .join("\n");
}
