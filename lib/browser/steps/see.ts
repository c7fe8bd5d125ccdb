import { quoted } from "../../wording/count";
import type { StepTarget, TargetReading } from "../verbs/phrases/target";
import { cannotBeSeen, coverOf, likeliest, notThere, type Rewrite } from "./explain";
import { bestNamed, nameMatcher } from "./find/words/match-words";
import { marksFor, type TargetGlimpse } from "./glimpse";
import { type Miss, red } from "./outcome";
import { markOf, type PageSurvey } from "./survey";
import type { PageWatch } from "./watch";

/** Says why a person does not see the target, given the best glimpse of it that there was. */
export function notSeen(survey: PageSurvey, target: StepTarget, best: TargetGlimpse | null, rewrite: Rewrite): Miss {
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

export function isInAlert({ alerts }: PageWatch, { readings }: StepTarget): boolean {
  const isAnywhere = ({ kind, places }: TargetReading) =>
    !kind && places.every(({ name }) => /^(alert|message|pop-?up|dialog)$/i.test(name));
  return readings.some((reading) => isAnywhere(reading) && alerts.some(nameMatcher(reading.name)));
}
