import { quoted } from "../../../wording/count";
import { namesAccount } from "../phrases/account-words";
import { colourNames } from "../phrases/colour-names";
import { refused, type Understood, understood, wordThen } from "../phrases/grammar";
import { nearest } from "../phrases/nearest";
import { insideQuotes, tidyName } from "../phrases/quotes";
import { readWithClause } from "../phrases/read-clause";
import type { StepTarget } from "../phrases/target";
import type { Verb } from "../verb";

/** With no target, it is the page's background. */
type WithColour = { target: StepTarget | null; colour: string };

const clause = /colou?red ((?:(?! in | next to | beside ).)+)/;
const ofBackground = /^the\s+(?:page(?:['’]s)?\s+)?background\s+colou?red\s+(.+)$/i;
const code = /^(#([\da-f]{3}){1,2}|(rgb|hsl|hwb|(ok)?l(ab|ch))\(([\d.-]+(%|deg)?[ ,]*){3}\))$/;

export const seeColoured: Verb<"see-coloured", WithColour> = {
  name: "see-coloured",
  guide: null,
  extras: [
    {
      word: "… coloured …",
      meaning: "Checks the colour of words, or of the button or card that they are on. Give its web name or code.",
      example: 'See "Book" coloured navy',
    },
    {
      word: "the background coloured …",
      meaning: "Checks the colour of the page itself.",
      example: "See the background coloured ivory",
    },
  ],
  grammar: {
    form: wordThen(/see/, "see", readColoured),
    spellings: ["See"],
    rewordings: {
      close: [
        [/^(?:check that )?the (?:page )?background(?: colou?r)? is (.+)/i, "See the background coloured $1"],
        [/^(?:see |check that )?(.*["”](?: \w+)?) is (?:colou?red )?(.+)/i, "See $1 coloured $2"],
      ],
    },
    mendSlip(line) {
      const [, start, name = ""] = /^(see .+ colou?red) ([a-z ]+)$/i.exec(line) ?? [];
      const squeezed = name.replaceAll(" ", "").toLowerCase();
      const near =
        start && (colourNames.find((each) => each.startsWith(squeezed)) ?? nearest(squeezed, colourNames, 2));
      return near ? `${start} ${near}` : null;
    },
  },
  write: ({ target, colour }) => `See ${target?.words ?? "the background"} coloured ${colour}`,
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: ({ target }) => target !== null && namesAccount({ target }),
  wordsToFind: null,
  replaceTyped: null,
  run: ({ target, colour }, { watch, aim, seeBackground, seeColour }) =>
    target ? seeColour(watch, aim("target"), colour) : seeBackground(watch, colour),
};

function readColoured(rest: string): Understood<WithColour> | null {
  const named = readWithClause(rest, clause);
  const words = named?.found[1] ?? ofBackground.exec(rest)?.[1];
  if (words === undefined) return null;
  const given = tidyName(insideQuotes(words) ?? words).toLowerCase();
  const colour = code.test(given) ? given : colourNames.find((name) => name === given.replace(/[ -]/g, ""));
  return colour
    ? understood({ target: named?.target ?? null, colour })
    : refused(`We do not know the colour ${quoted(given, 40)}. Give a name such as navy, or a code such as #000080.`);
}
