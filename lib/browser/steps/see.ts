import type { StepTarget, TargetReading } from "../../domain/projects/plain-step";
import { quoted } from "../../wording/count";
import { bestNamed, nameMatcher } from "../grammar/match-words";
import { cannotBeSeen, coverOf, likeliest, noPlace, notThere, type Rewrite, whereOf } from "./explain";
import { findPlaces } from "./find/find-place";
import { looker } from "./find/look-everywhere";
import { marksFor, type TargetGlimpse } from "./glimpse";
import { done, type Miss, red, type StepOutcome, unchecked } from "./outcome";
import { doubtAbout, failedPage, notFoundWords } from "./page-trouble";
import { markOf, type PageSurvey } from "./survey";
import { whenCalm } from "./wait";
import type { PageWatch } from "./watch";

export function see(watch: PageWatch, target: StepTarget, rewrite: Rewrite): Promise<StepOutcome> {
  const look = looker(watch, target);
  return whenCalm(watch, async (calm) => {
    if (isInAlert(watch, target)) return done();
    // When it comes, it may replace the words.
    if (watch.slowData) return null;
    const { survey, best, isFinal } = await look(calm);
    const failed = failedPage(watch, survey.status, notFoundWords.test(target.words));
    if (failed) return failed;
    if (best?.sight.shows === "yes") {
      // The page works, so what has failed up to now did not matter.
      watch.isFaulty = false;
      return done(best.mark);
    }
    return isFinal ? notSeen(survey, target, best, rewrite) : null;
  });
}

/** `isTrusted` when a See has passed since the last action. */
export function doNotSee(
  watch: PageWatch,
  target: StepTarget,
  rewrite: Rewrite,
  isTrusted: boolean,
): Promise<StepOutcome> {
  const look = looker(watch, target);
  return whenCalm(watch, async (calm) => {
    if (isInAlert(watch, target)) return red(`A message popped up that says ${quoted(watch.alerts.join(" "))}.`);
    const { survey, best, isFinal, unread } = await look(calm);
    if (best && best.sight.shows !== "no") {
      // It may be on its way out. But waiting for every timer would let by an error that shows for a few seconds.
      return calm === "ready"
        ? null
        : red(`${quoted(best.reading.name)} shows ${whereOf(best.reading.places)}.`, { mark: best.mark });
    }
    if (!isFinal) return null;
    const doubt = failedPage(watch, survey.status, isTrusted) ?? doubtAbout(watch, survey, isTrusted);
    if (doubt) return doubt;
    if (unread) return unchecked(unread);
    const placed = target.readings.filter(({ places }) => places.length > 0);
    const [region] = placed.flatMap(({ places }) => findPlaces(survey, places));
    if (region || !placed[0]) return done(region ? markOf(region.part) : null);
    const [literal] = target.readings;
    const suggestion = rewrite(literal.places.length === 0 ? literal : { ...literal, places: [] });
    return red(`${noPlace(survey, placed[0].places)} So this step proves nothing.`, { suggestion });
  });
}

function notSeen(survey: PageSurvey, target: StepTarget, best: TargetGlimpse | null, rewrite: Rewrite): Miss {
  if (best) {
    const { reading, mark, sight } = best;
    if (sight.cover !== null) return red(`${quoted(reading.name)} is there, but ${coverOf(sight.cover)}.`, { mark });
    if (sight.shows === "partly") return red(`${quoted(reading.name)} is there, but only part of it shows.`, { mark });
    return red(cannotBeSeen(reading.name), {
      mark: survey.parts[mark.part]?.hidden ? null : mark,
    });
  }
  const reading = likeliest(survey, target);
  const [named] =
    reading.kind || reading.places.length > 0
      ? []
      : bestNamed(
          survey.parts.filter(({ kind, hidden }) => kind && !hidden),
          reading.name,
          ({ names }) => names,
        );
  const asThing = { ...reading, kind: named?.kind ?? null };
  if (!named || marksFor(survey, asThing, false).length === 0) return notThere(survey, reading, null, rewrite);
  return red(`The words ${quoted(reading.name)} do not show, but a ${named.kind} has that name.`, {
    mark: markOf(named.id),
    suggestion: rewrite(asThing),
  });
}

function isInAlert({ alerts }: PageWatch, { readings }: StepTarget): boolean {
  const isAnywhere = ({ kind, places }: TargetReading) =>
    !kind && places.every(({ name }) => /^(alert|message|pop-?up|dialog)$/i.test(name));
  return readings.some((reading) => isAnywhere(reading) && alerts.some(nameMatcher(reading.name)));
}
