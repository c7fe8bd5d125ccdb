import { askPage } from "../ask-page";
import type { StepOutcome } from "../outcome";
import { failedPage } from "../page-trouble";
import type { PageSurvey } from "../survey";
import { type Calm, whenCalm } from "../wait";
import type { PageWatch } from "../watch";

/** For a fact that may hold for a moment while a page loads. It passes once the page has rested, and fails once it is still. */
export function whenSettled(
  watch: PageWatch,
  judge: (survey: PageSurvey) => Promise<StepOutcome>,
): Promise<StepOutcome> {
  const isTime = timesToJudge();
  return whenCalm(watch, async (calm) => {
    if (!isTime(calm)) return null;
    const survey = await askPage(watch.page, "survey");
    const outcome = failedPage(watch, survey.status, false) ?? (await judge(survey));
    return outcome.ok || calm === "still" ? outcome : null;
  });
}

/** Not while a colour may be fading or a list is about to be sorted. A judgement costs screenshots, so once at rest. */
export function timesToJudge(): (calm: Calm) => boolean {
  let rests = 0;
  return (calm) => calm === "still" || (calm === "rested" && ++rests === 1);
}
