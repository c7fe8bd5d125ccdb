import { checkThat, understood } from "../phrases/grammar";
import { readPlaces } from "../phrases/read-target";
import type { PagePlace } from "../phrases/target";
import { writePlaces } from "../phrases/write-target";
import type { Verb } from "../verb";

export type PictureSort = "picture" | "chart" | "video";

type WithSort = { sort: PictureSort; places: PagePlace[] };

const form = /^there\s+is\s+an?\s+(?:(chart|graph)|(video)|picture|photo|image)(?:\s+(.+))?$/i;

/** For a picture whose name the owner cannot know, or that has none. */
export const checkPicture: Verb<"check-picture", WithSort> = {
  name: "check-picture",
  guide: {
    word: "Check that there is",
    meaning: "Checks that a picture, a chart or a video shows. A small icon or a blank does not count.",
    example: "Check that there is a chart in the report",
  },
  grammar: {
    form: checkThat(/there is an? /, (rest) => {
      const [isSo, chart, video, where = ""] = form.exec(rest) ?? [];
      const places = isSo && readPlaces(where);
      return places ? understood({ sort: chart ? "chart" : video ? "video" : "picture", places }) : null;
    }),
    spellings: ["Check that"],
    rewordings: { close: [[/^there is (an? .+)/i, "Check that there is $1"]] },
  },
  write: ({ sort, places }) => `Check that there is a ${sort} ${writePlaces(places)}`.trim(),
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: ({ sort, places }, { watch, seePicture }) => seePicture(watch, sort, places),
};
