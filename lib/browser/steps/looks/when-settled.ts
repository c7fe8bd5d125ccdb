import { askPage } from "../ask-page";
import type { StepOutcome } from "../outcome";
import { failedPage } from "../page-trouble";
import type { PageSurvey } from "../survey";
import { whenCalm } from "../wait";
import type { PageWatch } from "../watch";

/** For a fact that may hold for a moment while a page loads. It passes once the page has rested, and fails once it is still. */
export function whenSettled(
  watch: PageWatch,
  judge: (survey: PageSurvey) => Promise<StepOutcome>,
): Promise<StepOutcome> {
  return whenCalm(watch, async (calm) => {
    if (calm === "ready") return null;
    const survey = await askPage(watch.page, "survey");
    const outcome = failedPage(watch, survey.status, false) ?? (await judge(survey));
    return outcome.ok || calm === "still" ? outcome : null;
  });
}
