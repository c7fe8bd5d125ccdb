import { verbs } from "../verbs";
import type { GuideLine } from "../verbs/verb";

/** Every step word, for the editor's help, the tester's brief and the table in the docs. */
export const stepVocabulary: GuideLine[] = verbs.flatMap(({ guide }) => guide ?? []);

/** What can be added to a step. */
export const stepExtras: GuideLine[] = [
  { word: "in the …", meaning: "Looks in just one part of the page.", example: 'See "Milk" in the basket' },
  {
    word: "in the row for …",
    meaning: "Looks in just one row of a list or table.",
    example: 'Click "Remove" in the row for "Milk"',
  },
  {
    word: "the … button",
    meaning: "Says what sort of thing it is: a button, link, box, heading or picture.",
    example: 'See the "Pay now" button',
  },
  { word: "the first …", meaning: "Picks one of a few things with the same name.", example: 'Click the first "Add"' },
  { word: "on a phone", meaning: "Uses a small screen, from this step on.", example: "Open the home page on a phone" },
  ...verbs.flatMap(({ extras }) => extras ?? []),
];
