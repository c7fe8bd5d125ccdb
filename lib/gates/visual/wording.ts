import type { LocatedFlaw, Thing, VisualFlawKind } from "../../browser/measure/types";
import { pageKey } from "../../browser/pages/addresses";
import type { Screen } from "../../domain/picture";
import { capitalised, quoted } from "../../wording/count";
import { accessFaults } from "../../wording/projects/access-faults";

type Words = { headline: string; fix: string };
/** `it` names the thing, `on` the screen when only one shows the flaw, and `there` says on what page it is. */
type Parts = LocatedFlaw & { it: string; on: string; thePage: string; there: string };

const words: Record<VisualFlawKind, (parts: Parts) => Words> = {
  contrast: ({ it, on, there, measured, needed }) => ({
    headline: `${it} are too faint to read${on}: contrast ${measured}, and ${needed} is needed. ${there}`,
    fix: "Make faint words stand out more from what is behind them.",
  }),
  "small-text": ({ it, on, there, measured, needed }) => ({
    headline: `${it} are too small to read${on}: ${measured} pixels, and ${needed} is needed. ${there}`,
    fix: "Make all words at least 12 pixels in size.",
  }),
  "small-target": ({ it, on, there, measured, needed }) => ({
    headline: `${it} is too small to press${on}: ${measured} pixels, and ${needed} is needed. ${there}`,
    fix: "Make small buttons and links bigger, or give them more room.",
  }),
  overflow: ({ it, on, thePage, thing, measured }) => ({
    headline: `${thePage} is ${measured} pixels too wide${on}, so it slides sideways.${thing?.selector === "body" ? "" : ` ${it} sticks out.`}`,
    fix: "Make each page fit the width of the screen.",
  }),
  "cut-off": ({ it, on, there, measured }) => ({
    headline: `${it} run ${measured} pixels off the edge${on}, where no one can read them. ${there}`,
    fix: "Make all words fit the width of the screen.",
  }),
  "page-error": ({ on, thePage }) => ({
    headline: `${thePage} runs into an error as it loads${on}, so part of it may not work.`,
    fix: "Mend the errors that pages run into as they load.",
  }),
  "failed-request": ({ on, thePage, cause, measured }) => ({
    headline: `${thePage} could not load ${quoted(cause, 60)}${on}${answer(measured)}.`,
    fix: "Make sure that all that a page asks for is there.",
  }),
  "outside-failure": ({ thePage, cause, measured }) => ({
    headline: `${thePage} could not load ${quoted(cause, 60)} from another site${answer(measured)}.`,
    fix: "Make sure that the addresses of other sites are right.",
  }),
  "broken-page": ({ thePage, page, measured }) => ({
    headline:
      measured === 404 || measured === 410
        ? `A link leads to ${pageName(page)}, which is not there${answer(measured)}.`
        : `${thePage} does not open${answer(measured)}.`,
    fix: "Make each page open, and each link lead to a page.",
  }),
  "refused-host": ({ cause }) => ({
    headline: `Your app asks for ${quoted(cause)}, which is not allowed yet. We checked the page without it.`,
    fix: `If you trust ${quoted(cause)}, allow it in Settings.`,
  }),
  access: ({ it, thePage, there, thing, cause }) => {
    if (cause === "no-viewport")
      return {
        headline: `${thePage} is not set up for phones, so it will look tiny on one.`,
        fix: "Set each page up for phones.",
      };
    const isWholePage = !thing || /^html\b/.test(thing.selector);
    return {
      headline: `${isWholePage ? thePage : it} ${accessFaults[cause]}.${isWholePage ? "" : ` ${there}`}`,
      fix: "Make the pages work for people who use a screen reader or zoom in.",
    };
  },
};

/** `screen` is null when both show the flaw alike. */
export function wordsFor(flaw: LocatedFlaw, screen: Screen | null): Words {
  return words[flaw.kind]({
    ...flaw,
    it: thingName(flaw.thing),
    on: screen ? ` on a ${screen === "phone" ? "phone" : "computer"}` : "",
    thePage: capitalised(pageName(flaw.page)),
    there: `Look at ${pageName(flaw.page)}.`,
  });
}

export function pageName(path: string): string {
  return pageKey(path) === "/" ? "the home page" : `the page ${quoted(path.replace(/\?[^#]*/, ""), 60)}`;
}

function thingName(thing: Thing | undefined): string {
  if (thing?.name) return `The ${thing.noun} ${quoted(thing.name, 40)}`;
  return thing?.noun === "words" ? "Some words" : `A ${thing?.noun ?? "part"}`;
}

function answer(status: number | undefined): string {
  return status ? `: error ${status}` : "";
}
