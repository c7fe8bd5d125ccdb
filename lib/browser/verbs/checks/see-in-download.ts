import { isAccountWords } from "../phrases/account-words";
import type { TargetReading } from "../phrases/target";
import { readWordsIn, seeOrNot, type WithWordsWanted, writeWordsIn } from "../phrases/words-in";
import { targetOf } from "../phrases/write-target";
import type { Verb } from "../verb";
import { doNotSee } from "./do-not-see";
import { see } from "./see";

export const seeInDownload: Verb<"see-in-download", WithWordsWanted> = {
  name: "see-in-download",
  guide: null,
  extras: [
    {
      word: "in the download",
      meaning: "Reads the last file that came from the app.",
      example: 'See "Ada" in the download',
    },
  ],
  grammar: {
    form: seeOrNot((rest, isWanted) => readWordsIn(rest, /in the download(?:ed file)?/, isWanted)),
    spellings: ["See"],
    rewordings: {
      close: [
        [
          /^(?:check that )?the (?:download|downloaded file|file) (?:has|holds|contains|says) (.+)/i,
          "See $1 in the download",
        ],
      ],
    },
  },
  write: (step) => writeWordsIn(step, "in the download"),
  role: "checks",
  isSafeOnLiveSite: false,
  needsAccount: ({ text }) => isAccountWords(text),
  wordsToFind: null,
  replaceTyped: null,
  async run({ text, isWanted }, context) {
    const { watch, askPage, findPlaces, seeDownload, valueFor } = context;
    const places = [{ name: "download", row: false }];
    // Where nothing was pressed, no file can be meant. A page may have a part of that name.
    if (watch.handedOver.wasAsked || findPlaces(await askPage(watch.page, "survey"), places).length === 0)
      return seeDownload(watch, valueFor(text), isWanted);
    const target = targetOf({ name: valueFor(text), kind: null, nth: null, places });
    const { run, write } = isWanted ? see : doNotSee;
    const aim = () => ({ target, rewrite: (reading: TargetReading) => write({ target: targetOf(reading) }) });
    return run({ target }, { ...context, aim, lineWith: () => write({ target }) });
  },
};
