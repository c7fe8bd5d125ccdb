import type { SeenFlaw, SiteSurvey } from "../../browser/pages/survey-pages";
import type { Checkout } from "../../checkout/checkout";
import { limits } from "../../domain/goals/limits";
import { ok, type Result } from "../../domain/problem";
import type { Subject } from "../subject";
import { withSample } from "../with-sample";
import { type Group, groupFlaws } from "./group-flaws";
import { ageOf } from "./new-or-old";
import { pagesTouched } from "./touched/pages-touched";

export type VisualEvidence =
  { skipped: string } | { survey: SiteSurvey; groups: Group[]; isCheckUp: boolean; hadOldFaults: boolean };

type App = Pick<Checkout, "visit">;

const mostPictures = 8;
/** Old pages to search for the styles that a new page has taken on. */
const mostOtherPages = 3;

/** The old version is slow to start, so it is asked only when there are flaws to tell new from old. */
export async function gatherLooks(subject: Subject): Promise<Result<VisualEvidence>> {
  const pages =
    subject.change.before === null ? ["/"] : await pagesTouched(subject.change, subject.criteriaPages ?? []);
  if (pages.length === 0) return ok({ skipped: "Nothing that shows on a page was changed." });
  const { withApp } = subject;
  if (!withApp) return ok({ skipped: "No page is looked at in this check." });
  return withSample(subject, withApp, (sampled) => measure(subject, sampled, pages));
}

async function measure(
  subject: Subject,
  withApp: NonNullable<Subject["withApp"]>,
  pages: string[],
): Promise<Result<VisualEvidence>> {
  const isCheckUp = subject.change.before === null;
  const now = await withApp("after", async (app) => {
    const survey = await app.visit("survey", { pages, followLinks: isCheckUp, most: limits.pagesMeasured });
    if (!survey.ok) return survey;
    const groups = isCheckUp ? groupFlaws(survey.value.flaws, () => "new") : [];
    return ok({ survey: survey.value, groups: await withPictures(app, groups, subject) });
  });
  if (!now) return ok({ skipped: "This app has no pages to look at." });
  if (!now.ok) return now;
  const { survey } = now.value;
  if (isCheckUp || survey.flaws.length === 0) return ok({ ...now.value, isCheckUp, hadOldFaults: false });

  const before = await withApp("before", (app) => oldFlaws(app, survey.flaws));
  subject.signal?.throwIfAborted();
  // An old version that does not start showed nothing, so all that shows now is new.
  const old = before?.ok ? before.value : [];
  const note = before?.ok === false ? `The old version could not be compared with: ${before.problem.cause}` : undefined;
  const groups = groupFlaws(survey.flaws, (flaw) => ageOf(flaw, old)).map((group) => ({ ...group, note }));

  const isWorthRestarting = subject.keepPicture && groups.some((group) => !group.minor && canBeShown(group));
  const shown = isWorthRestarting
    ? await withApp("after", async (app) => ok(await withPictures(app, groups, subject)))
    : null;
  return ok({ survey, groups: shown?.ok ? shown.value : groups, isCheckUp, hadOldFaults: old.length > 0 });
}

async function oldFlaws({ visit }: App, flaws: SeenFlaw[]): Promise<Result<SeenFlaw[]>> {
  // By the same way in, since some errors come only with a redirect.
  const pages = [...new Set(flaws.flatMap(({ asked, page }) => [asked, page]))];
  const same = await visit("survey", { pages, followLinks: false, most: pages.length + 1 });
  if (!same.ok) return same;
  const { measured, flaws: old } = same.value;
  if (!flaws.some((flaw) => !measured.includes(flaw.page) && ageOf(flaw, old) === "new")) return ok(old);
  const others = await visit("survey", { pages: ["/"], followLinks: true, most: mostOtherPages });
  return ok([...old, ...(others.ok ? others.value.flaws : [])]);
}

async function withPictures({ visit }: App, groups: Group[], { keepPicture }: Subject): Promise<Group[]> {
  const wanted = groups.filter(canBeShown).slice(0, mostPictures);
  if (!keepPicture || wanted.length === 0) return groups;
  const pictures = await visit(
    "flaw-pictures",
    wanted.map(({ first }) => first),
  );
  return Promise.all(
    groups.map(async (group) => {
      const picture = pictures.ok && pictures.value[wanted.indexOf(group)];
      return picture ? { ...group, picture: await keepPicture(picture) } : group;
    }),
  );
}

function canBeShown({ first: { thing } }: Group): boolean {
  return thing !== undefined && !/^html\b/.test(thing.selector);
}
