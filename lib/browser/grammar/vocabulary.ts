export type VocabularyEntry = { word: string; meaning: string; example: string };

/** Every kind of step, for the editor's help and the tester's brief. */
export const stepVocabulary: VocabularyEntry[] = [
  {
    word: "Open",
    meaning: "Goes to a page of your app. Say “the home page”, the name of its link, or a path such as /basket.",
    example: "Open the basket",
  },
  { word: "Click", meaning: "Clicks a button or a link, by its name.", example: 'Click "Checkout"' },
  { word: "Type", meaning: "Fills in a box, in place of what it held.", example: 'Type "soup" into "Search"' },
  { word: "Choose", meaning: "Picks one choice from a list.", example: 'Choose "Large" from "Size"' },
  { word: "Tick", meaning: "Puts a tick in a box.", example: 'Tick "Gift wrap"' },
  { word: "Untick", meaning: "Takes the tick out of a box.", example: 'Untick "Send me news"' },
  { word: "Press", meaning: "Presses a key, such as Enter, Tab or Escape.", example: "Press Enter" },
  { word: "See", meaning: "Checks that a person can see these words.", example: 'See "Free delivery"' },
  { word: "Do not see", meaning: "Checks that these words do not show.", example: 'Do not see "Sold out"' },
  { word: "Sign in", meaning: "Signs in with the test account of this project.", example: "Sign in" },
];

/** What can be added to a step. */
export const stepExtras: VocabularyEntry[] = [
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
];
