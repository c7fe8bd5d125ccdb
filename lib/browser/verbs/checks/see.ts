import { done } from "../../steps/outcome";
import { namesAccount } from "../phrases/account-words";
import { wordThen } from "../phrases/grammar";
import { readOneTarget, type WithTarget } from "../phrases/read-parts";
import type { Verb } from "../verb";

export const see: Verb<"see", WithTarget> = {
  name: "see",
  guide: { word: "See", meaning: "Checks that a person can see these words.", example: 'See "Free delivery"' },
  grammar: {
    form: wordThen(/see/, "see", readOneTarget),
    spellings: ["See"],
    rewordings: {
      fair: [
        [
          /^(?:(?:check|verify|expect|ensure|confirm|make sure)(?: that)? )?(.+) (?:is (?:shown|visible|there)|appears|shows)$/i,
          "See $1",
        ],
        [
          /^(?:(?:you |i )?(?:should |can |must )?see|(?:it|the page) (?:shows|says)|expect(?: to see)?|verify|look for|wait for|check for) (.+)/i,
          "See $1",
        ],
      ],
    },
    runsOn: /^see/i,
  },
  write: ({ target }) => `See ${target.words}`,
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: namesAccount,
  wordsToFind: ({ target }) => target.words,
  replaceTyped: null,
  run(_, { watch, aim, failedPage, isInAlert, looker, notFoundWords, notSeen, whenCalm }) {
    const { target, rewrite } = aim("target");
    const look = looker(watch, target);
    return whenCalm(watch, async (calm) => {
      if (isInAlert(watch, target)) return done();
      // When the slow data comes, it may replace the words.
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
  },
};
