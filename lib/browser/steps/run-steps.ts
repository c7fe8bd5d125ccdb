import type { Page } from "playwright-core";
import type { CheckSetUp } from "../../domain/goals/check-set-up";
import type { CheckRun } from "../../domain/goals/criterion";
import type { FileToUpload } from "../../domain/goals/given-file";
import type { Picture } from "../../domain/picture";
import type { AppSettings } from "../../domain/projects/app-settings";
import { readSteps } from "../grammar/read-steps";
import type { StepFault } from "../grammar/step-fault";
import { needsAccount } from "../verbs";
import type { NamedAccount, Visit } from "../visit";
import { askPage } from "./ask-page";
import { type Miss, unchecked } from "./outcome";
import { keepSecret, pathOf, surveyWithout, withoutSecret } from "./secret";
import { noAccount } from "./sign-in/sign-in";
import type { StepObserver } from "./step-observer";
import type { PageSurvey } from "./survey";
import { hangMs, unlessHung } from "./unless-hung";
import { firstScreen, type Progress, walkSteps } from "./walk-steps";
import { type PageWatch, watchPage } from "./watch";
import { writeExcerpt } from "./write-excerpt";

export type StepsRun = Omit<CheckRun, "picture" | "replay"> & { picture: Picture | null };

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
  const account = options.account ?? null;
  const hide = (text: string) => withoutSecret(text, account?.password);
  const { lines, steps, faults } = readSteps(typed);
  const unmet = account ? -1 : steps.findIndex(needsAccount);
  const fault = faults[0] ?? (unmet < 0 ? null : { step: unmet + 1, sentence: noAccount, suggestion: null });
  if (fault)
    return {
      ...stopped("could-not-check", fault, hide),
      excerpt: hide(headline(lines, fault)),
      pages: [],
      picture: null,
    };

  const progress: Progress = { step: 1, picture: null };
  const errors: string[] = [];
  let watch: PageWatch | null = null;
  let survey: PageSurvey | null = null;
  let miss: Miss | null;
  try {
    const watching = await watchPage(await visit.newPage(firstScreen(steps)), visit.origin);
    watch = Object.assign(watching, { files: options.files ?? [] });
    keepSecret(watch.page, account?.password);
    miss = await unlessHung(watching, options.hangMs ?? hangMs, async () => {
      const missed = await walkSteps(watching, steps, account, progress, options.observers);
      if (missed) survey = await askPage(watching.page, "survey").catch(() => null);
      return missed;
    });
  } catch (error) {
    errors.push(`browser: ${error instanceof Error ? error.message : error}`);
    miss = unchecked("The browser stopped before the steps were done.");
  }
  watch?.stop();
  const ours =
    watch?.addresses
      .filter((address) => address.startsWith(`${visit.origin}/`))
      .map((address) => pathOf(address, account?.password)) ?? [];
  const hasServerFailed = miss !== null && watch?.hasServerFailed === true;
  const aside = hasServerFailed ? " On the way, your app’s server answered with an error." : "";
  const stop = miss && { step: progress.step, sentence: miss.sentence + aside, suggestion: miss.suggestion };
  const excerpt = writeExcerpt({
    headline: stop ? headline(lines, stop) : `Passed: ${lines.length} of ${lines.length} steps.`,
    path: ours.at(-1) ?? null,
    survey: survey && surveyWithout(survey, account?.password),
    errors: [...errors, ...(watch?.errors ?? [])].map(hide),
    refusedHosts: visit.refusedHosts(),
    serverLog: (hasServerFailed && visit.serverLog?.()) || null,
    origin: visit.origin,
  });
  if (watch && errors.length === 0 && !watch.page.isClosed()) await options.onPage?.(watch.page);
  const result = miss && stop ? stopped(miss.outcome, stop, hide) : { outcome: "green" as const };
  const picture = miss && progress.picture && !survey ? null : progress.picture;
  return { ...result, excerpt: hide(excerpt), pages: [...new Set(ours)], picture };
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
