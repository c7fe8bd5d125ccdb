import type { Visit } from "../../browser/stage";
import { pagesTouched } from "../../evidence/pages/pages-touched";
import { pictureFlaws } from "../../evidence/pages/picture-flaws";
import { type SeenFlaw, type Survey, surveyPages } from "../../evidence/pages/survey-pages";
import { visiting } from "../../evidence/pages/visiting";
import type { Subject } from "../../evidence/subject";
import { limits } from "../../model/limits";
import { ok, type Result } from "../../model/problem";
import { type Group, groupFlaws } from "./group-flaws";
import { ageOf } from "./new-or-old";

export type Evidence =
  { skipped: string } | { survey: Survey; groups: Group[]; isCheckUp: boolean; hadOldFaults: boolean };

const mostPictures = 8;
/** Old pages to search for the styles that a new page has taken on. */
const mostOtherPages = 3;

/** The old version is slow to start, so it is asked only when there are flaws to tell new from old. */
export async function gatherLooks(subject: Subject): Promise<Result<Evidence>> {
  const isCheckUp = subject.change.before === null;
  const pages = isCheckUp ? ["/"] : await pagesTouched(subject.change, subject.criteriaPages ?? []);
  if (pages.length === 0) return ok({ skipped: "Nothing that shows on a page was changed." });
  if (!subject.onStage) return ok({ skipped: "No page is looked at in this check." });

  const now = await visiting(subject, "after", async (visit) => {
    const survey = await surveyPages(visit, { pages, followLinks: isCheckUp, most: limits.pagesMeasured }, subject);
    const groups = isCheckUp ? groupFlaws(survey.flaws, () => "new") : [];
    return { survey, groups: await withPictures(visit, groups, subject) };
  });
  if (!now) return ok({ skipped: "This app has no pages to look at." });
  if (!now.ok) return now;
  const { survey } = now.value;
  if (isCheckUp || survey.flaws.length === 0) return ok({ ...now.value, isCheckUp, hadOldFaults: false });

  const before = await visiting(subject, "before", (visit) => oldFlaws(visit, survey.flaws, subject));
  subject.signal?.throwIfAborted();
  // An old version that does not start showed nothing, so all that shows now is new.
  const old = before?.ok ? before.value : [];
  const note = before?.ok === false ? `The old version could not be compared with: ${before.problem.cause}` : undefined;
  const groups = groupFlaws(survey.flaws, (flaw) => ageOf(flaw, old)).map((group) => ({ ...group, note }));

  const isWorthRestarting = subject.keepPicture && groups.some((group) => !group.minor && canBeShown(group));
  const shown = isWorthRestarting
    ? await visiting(subject, "after", (visit) => withPictures(visit, groups, subject))
    : null;
  return ok({ survey, groups: shown?.ok ? shown.value : groups, isCheckUp, hadOldFaults: old.length > 0 });
}

async function oldFlaws(visit: Visit, flaws: SeenFlaw[], subject: Subject): Promise<SeenFlaw[]> {
  const pages = [...new Set(flaws.map(({ page }) => page))];
  const same = await surveyPages(visit, { pages, followLinks: false, most: pages.length + 1 }, subject);
  const onNewPage = flaws.some((flaw) => !same.measured.includes(flaw.page) && ageOf(flaw, same.flaws) === "new");
  if (!onNewPage) return same.flaws;
  const others = await surveyPages(visit, { pages: ["/"], followLinks: true, most: mostOtherPages }, subject);
  return [...same.flaws, ...others.flaws];
}

async function withPictures(visit: Visit, groups: Group[], { keepPicture, account }: Subject): Promise<Group[]> {
  if (!keepPicture) return groups;
  const wanted = groups.filter(canBeShown).slice(0, mostPictures);
  const pictures = await pictureFlaws(
    visit,
    wanted.map(({ first }) => first),
    account,
  );
  return Promise.all(
    groups.map(async (group) => {
      const picture = pictures.get(group.first);
      return picture ? { ...group, picture: await keepPicture(picture) } : group;
    }),
  );
}

function canBeShown({ first: { thing } }: Group): boolean {
  return thing !== undefined && !/^html\b/.test(thing.selector);
}
