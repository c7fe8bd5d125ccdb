import { quoted } from "../../../wording/count";
import type { StepTarget, TargetReading } from "../../verbs/phrases/target";
import { askPage } from "../ask-page";
import type { StepAim } from "../explain";
import { looker } from "../find/look-everywhere";
import { done, red, type StepOutcome, unchecked } from "../outcome";
import { failedPage } from "../page-trouble";
import { notSeen } from "../see";
import type { Mark, PageSurvey } from "../survey";
import { whenCalm } from "../wait";
import type { PageWatch } from "../watch";
import { seenMarks } from "./seen-marks";
import { timesToJudge } from "./when-settled";

const mostCompared = 20;

/** Every sighting of the one must come before every sighting of the other. So a name in the header proves no order. */
export function seeOrder(watch: PageWatch, first: StepAim, second: StepAim): Promise<StepOutcome> {
  const aims = [{ ...first, target: inPlaceOf(second.target, first.target) }, second];
  const looks = aims.map((aim) => ({ ...aim, look: looker(watch, aim.target) }));
  const found: TargetReading[] = [];
  const isTime = timesToJudge();
  return whenCalm(watch, async (calm) => {
    for (const { look, target, rewrite } of looks.slice(found.length)) {
      const { survey, best, isFinal } = await look(calm);
      const failed = failedPage(watch, survey.status, false);
      if (failed) return failed;
      if (best?.sight.shows !== "yes") return isFinal ? notSeen(survey, target, best, rewrite) : null;
      found.push(best.reading);
    }
    const [one, other] = found;
    if (!one || !other || !isTime(calm)) return null;
    const outcome = await compare(watch, await askPage(watch.page, "survey"), one, other);
    if (outcome.ok) watch.isFaulty = false;
    return outcome.ok || calm === "still" ? outcome : null;
  });
}

async function compare(
  watch: PageWatch,
  survey: PageSurvey,
  one: TargetReading,
  other: TargetReading,
): Promise<StepOutcome> {
  const sightings = async (reading: TargetReading): Promise<Mark[]> => {
    const marks: Mark[] = [];
    for await (const mark of seenMarks(watch, survey, reading)) if (marks.push(mark) > mostCompared) break;
    return marks;
  };
  const [ones, others] = [await sightings(one), await sightings(other)];
  const [name, otherName] = [quoted(one.name), quoted(other.name)];
  if (ones.length === 0 || others.length === 0)
    return unchecked(`${name} and ${otherName} are not on the page at the same time, so we cannot tell their order.`);
  const orders = await askPage(watch.page, "ordersOf", ones, others);
  const [mark] = ones;
  if (!orders.includes(true)) return red(`${name} does not come before ${otherName}.`, { mark });
  if (!orders.includes(false) && Math.max(ones.length, others.length) <= mostCompared) return done(mark);
  return unchecked(`${name} or ${otherName} shows in many places. Say which part of the page you mean.`, { mark });
}

/** In “"Ada" before "Zed" in the list”, both are in the list. */
function inPlaceOf({ readings: [{ places }] }: StepTarget, target: StepTarget): StepTarget {
  const [reading] = target.readings;
  return reading.places.length > 0 ? target : { ...target, readings: [{ ...reading, places }] };
}
