import { count, quoted } from "../../../wording/count";
import type { TargetReading } from "../../verbs/phrases/target";
import { type StepAim, whereOf } from "../explain";
import { rowAround } from "../find/find-rows";
import { sightOf } from "../find/is-seen";
import { looker } from "../find/look-everywhere";
import { done, red, type StepOutcome, unchecked } from "../outcome";
import { failedPage } from "../page-trouble";
import { notSeen } from "../see";
import { type Mark, type PageSurvey, shownPieces, wordsOf } from "../survey";
import { whenCalm } from "../wait";
import type { PageWatch } from "../watch";
import { distinctMarks } from "./seen-marks";

/** Past the number that was asked for, this many more are enough to tell. */
const mostExtra = 10;

/** A count holds only for a place that was read to its end, as an absence does. */
export function seeCount(watch: PageWatch, { target, rewrite }: StepAim, times: number): Promise<StepOutcome> {
  const [reading] = target.readings;
  const rowsPassed = new Set<string>();
  const look = looker(watch, target, (survey) => {
    for (const row of rowsOf(survey, reading)) rowsPassed.add(row);
  });
  return whenCalm(watch, async (calm) => {
    if (calm !== "still") return null;
    const { survey, best: inFrame, isFinal, unread } = await look(calm);
    if (!isFinal) return null;
    const failed = failedPage(watch, survey.status, false);
    if (failed) return failed;
    const name = quoted(reading.name);
    const { seen, inPart } = await lookAtEach(watch, survey, reading, times + mostExtra);
    const shows = `${name} shows ${seen.length > times + mostExtra ? "many times" : often(seen.length)} ${whereOf(reading.places)}`;
    const wrong = red(`${shows}, not ${often(times)}.`, { mark: seen[times] ?? seen[0] });
    if (seen.length > times) return wrong;
    if (unread) return unchecked(unread);
    if (inFrame) return unchecked(`${name} shows in a part from some other site, where we cannot count it.`);
    const words = wordsOf(survey.pieces.filter(({ hidden }) => !hidden));
    if ([...rowsPassed].some((row) => !words.includes(row)))
      return unchecked("The list drops its rows as it is scrolled, so we cannot count them.");
    if (inPart) return notSeen(survey, target, inPart, rewrite);
    if (seen.length === 0) return notSeen(survey, target, null, rewrite);
    return seen.length === times ? done(seen[0]) : wrong;
  });
}

async function lookAtEach(watch: PageWatch, survey: PageSurvey, reading: TargetReading, most: number) {
  const seen: Mark[] = [];
  let inPart = null;
  for (const mark of distinctMarks(survey, reading)) {
    const sight = await sightOf(watch.page, survey, mark);
    watch.heardAt = Date.now();
    if (sight.shows === "partly") inPart ??= { reading, mark, sight };
    if (sight.shows === "yes" && seen.push(mark) > most) break;
  }
  return { seen, inPart };
}

function rowsOf(survey: PageSurvey, reading: TargetReading): string[] {
  return distinctMarks(survey, reading).flatMap(({ part }) => {
    const row = rowAround(survey, part) ?? survey.parts[part];
    return row ? wordsOf(shownPieces(survey, row)) : [];
  });
}

function often(times: number): string {
  return ["once", "twice"][times - 1] ?? count(times, "time");
}
