import { type Understood, understood } from "../phrases/grammar";
import { unnamed } from "../phrases/read-parts";
import { readPlaces } from "../phrases/read-target";
import type { PagePlace } from "../phrases/target";
import { writePlaces } from "../phrases/write-target";
import type { Verb } from "../verb";

type WithPlaces = { places: PagePlace[] };

/** For what no one can name in advance, such as a live figure or the lines of a chart. */
export const note: Verb<"note", WithPlaces> = {
  name: "note",
  guide: {
    word: "Note",
    meaning: "Keeps in mind the words and charts in one part of the page, to check later if they changed.",
    example: "Note what is in the report",
  },
  grammar: {
    form: { start: /^note\s+what\s+is\s+/i, read: readWhere },
    spellings: ["Note"],
    rewordings: { loose: [[/^(?:note|remember|watch) (?:what is in )?(.+)/i, "Note what is in $1"]] },
  },
  write: ({ places }) => `Note what is ${writePlaces(places) || "on the page"}`,
  role: "acts",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: ({ places }, { watch, notePlace }) => notePlace(watch, places),
};

function readWhere(rest: string): Understood<WithPlaces> {
  const places = readPlaces(rest);
  return places ? understood({ places }) : unnamed;
}
