import type { StepTarget } from "../../verbs/phrases/target";
import { askPage } from "../ask-page";
import type { PageSurvey } from "../survey";
import type { PageWatch } from "../watch";
import { findPlaces, piecesIn } from "./find-place";

/** One step's way down a page. `words` is what its place held at each end that was reached. */
export type Sweep = { screens: number; words: string[] };

/** `look`: there is more to look at now. `wait`: more may be on its way. */
export type Swept = "look" | "wait" | "ended" | "endless";

/** A list that still grows after this many is taken to be endless, so "Do not see" cannot check it. */
const most = { screens: 300, ends: 30 };

/** Scrolls on from a look that did not find the words. */
export async function sweepOn(
  watch: PageWatch,
  sweep: Sweep,
  survey: PageSurvey,
  { readings }: StepTarget,
): Promise<Swept> {
  const words = readings
    .flatMap(({ places }) => findPlaces(survey, places).flatMap((region) => piecesIn(survey, region)))
    .map(({ text }) => text)
    .join(" ");
  // A list that grows somewhere else is no concern of this step.
  const [previous, beforeThat] = sweep.words.toReversed();
  const isElsewhere = words === previous && words === beforeThat;
  if (isElsewhere) return "ended";
  if (sweep.screens > most.screens || sweep.words.length > most.ends) return "endless";

  const { screens, metEnd } = await askPage(watch.page, "scrollOn");
  watch.heardAt = Date.now();
  if (screens === 0) return "ended";
  sweep.screens += screens;
  const isFetching = [...watch.requests].some(
    ([request, { isAnswered }]) => !isAnswered && /^(fetch|xhr)$/.test(request.resourceType()),
  );
  if (metEnd) sweep.words.push(words);
  else if (!isFetching) return "look";
  watch.idle = Math.min(watch.idle, 70);
  return "wait";
}
