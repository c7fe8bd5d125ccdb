import { quoted } from "../../../wording/count";
import type { VerbContext } from "../../steps/operations";
import { done, red, type StepOutcome, unchecked } from "../../steps/outcome";
import type { PageSurvey } from "../../steps/survey";
import { namesAccount } from "../phrases/account-words";
import { wordThen } from "../phrases/grammar";
import { readOneTarget, type WithTarget } from "../phrases/read-parts";
import type { Verb } from "../verb";

export const doNotSee: Verb<"do-not-see", WithTarget> = {
  name: "do-not-see",
  guide: { word: "Do not see", meaning: "Checks that these words do not show.", example: 'Do not see "Sold out"' },
  grammar: {
    form: wordThen(/(?:do\s+not|don['’]?t)\s+see/, "look for", readOneTarget),
    spellings: ["Do not see", "Don't see"],
    rewordings: {
      fair: [
        [
          /^(?:you |i )?(?:should not|shouldn['’]?t|cannot|can['’]?t|must not|never|no longer|not|do not) see (.+)/i,
          "Do not see $1",
        ],
        [
          /^(?:(?:check|verify|expect|ensure|confirm|make sure)(?: that)? )?(.+) (?:is (?:gone|hidden|not (?:shown|visible|there))|disappears)$/i,
          "Do not see $1",
        ],
      ],
    },
    runsOn: /^do/i,
  },
  write: ({ target }) => `Do not see ${target.words}`,
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: null,
  run(_, context) {
    const { watch, isTrusted, aim, doubtAbout, failedPage, isInAlert, looker, whenCalm, whereOf } = context;
    const { target } = aim("target");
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
      return doubt ?? (unread ? unchecked(unread) : passIfPlaceIsThere(survey, context));
    });
  },
};

/** Words are missing from any part of the page that does not exist, so that proves nothing. */
function passIfPlaceIsThere(
  survey: PageSurvey,
  { aim, findPlaces, markOf, noPlace }: VerbContext<WithTarget>,
): StepOutcome {
  const { target, rewrite } = aim("target");
  const placed = target.readings.filter(({ places }) => places.length > 0);
  const [region] = placed.flatMap(({ places }) => findPlaces(survey, places));
  if (region || !placed[0]) return done(region ? markOf(region.part) : null);
  const suggestion = rewrite({ ...target.readings[0], places: [] });
  return red(`${noPlace(survey, placed[0].places)} So this step proves nothing.`, { suggestion });
}
