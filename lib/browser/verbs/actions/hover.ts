import { done } from "../../steps/outcome";
import { namesAccount } from "../phrases/account-words";
import { wordThen } from "../phrases/grammar";
import { readOneTarget, type WithTarget } from "../phrases/read-parts";
import type { Verb } from "../verb";

export const hover: Verb<"hover", WithTarget> = {
  name: "hover",
  guide: { word: "Hover", meaning: "Rests the pointer on a thing.", example: 'Hover over "Help"' },
  grammar: {
    form: wordThen(/hover(?:\s+(?:over|on)(?=\s|$))?/, "hover over", readOneTarget),
    spellings: ["Hover"],
    rewordings: {
      close: [[/^(?:mouse ?over|point (?:at|to)|move the (?:mouse|pointer) (?:over|to|onto)) (.+)/i, "Hover over $1"]],
    },
  },
  write: ({ target }) => `Hover over ${target.words}`,
  role: "acts",
  isSafeOnLiveSite: true,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: null,
  async run(_, { watch, aim, askPage, pointAt, stir, whenFound }) {
    const found = await whenFound(watch, (survey) => pointAt(watch, survey, aim("target")));
    if (!found.ok) return found;
    const tip = await askPage(watch.page, "tipAt", found.x, found.y);
    stir(watch);
    // Some tips open only once the pointer has moved within the thing.
    await watch.page.mouse.move(found.x - 1, found.y);
    await watch.page.mouse.move(found.x, found.y);
    // The browser draws its own tip outside the page, as it does an alert.
    if (tip) watch.alerts.push(tip);
    return done();
  },
};
