import { quoted } from "../../wording/count";
import { type Miss, red, unchecked } from "./outcome";
import { pathOf } from "./secret";
import { type PageSurvey, wordsOf } from "./survey";
import type { PageWatch } from "./watch";

/** Words of a page that says it is not there. */
export const notFoundWords =
  /\b404\b|not (be )?found|(can.?t|cannot|could ?n.t|could not) find|does ?n.t exist|does not exist|no such/i;
const errorTitle =
  /^(error )?(404|500)\W*($|not |error|page|internal|server)|^((page )?not found|internal server error|(unexpected )?application error|something went wrong)/i;
const errorLine = /^(404\W*)?(page not found|internal server error|this page could not be found)\W*$/i;
const waitingWords = /^(loading|please wait)(.{0,30}(\.{3}|…))?$/i;

/** The page did not open as it should. With `mayBeMissing`, a “not found” page is what the steps are about. */
export function failedPage({ page, origin, asked }: PageWatch, status: number, mayBeMissing: boolean): Miss | null {
  if (page.url().startsWith("chrome-error:") && !asked.startsWith(`${origin}/`)) return leavesApp(asked);
  const isLost = page.url().startsWith("chrome-error:");
  const path = quoted(pathOf(isLost ? asked : page.url()).replace(/\?.*/, ""));
  if (status >= 500) return red(`The page ${path} shows an error.`);
  if (status === 404 || status === 410) return mayBeMissing && !isLost ? null : red(`The app has no page at ${path}.`);
  return isLost && status < 400 ? red(`The page ${path} did not load.`) : null;
}

export function leavesApp(address: string): Miss {
  return unchecked(
    `This leads out of your app, to ${quoted(new URL(address).host || address, 60)}. Steps can only check your own app.`,
  );
}

/** Why it would prove nothing that some words are not on this page. `isTrusted` when a See has just passed on it. */
export function doubtAbout(watch: PageWatch, survey: PageSurvey, isTrusted: boolean): Miss | null {
  if (isTrusted) return null;
  const state = stateOf(survey);
  if (state !== "shows") return red(`${stateWords[state]}, so this step proves nothing.`);
  if (watch.isFaulty)
    return red(
      "Part of the page failed to load, so this step proves nothing. If the page is fine, put a See step just before it.",
    );
  return null;
}

const stateWords = {
  blank: "The page is blank",
  error: "The page shows an error",
  loading: "The page says it is still loading",
};

/** What a page's own words and status say of it. */
export function stateOf(survey: PageSurvey): "shows" | keyof typeof stateWords {
  const shown = survey.pieces.filter(({ hidden, text }) => !hidden && /[\p{L}\p{N}]/u.test(text));
  if (shown.length === 0) return "blank";
  const titles = [
    ...survey.parts.flatMap(({ level, hidden, names }) => (!hidden && level > 0 && level < 3 ? names : [])),
    wordsOf(shown.slice(0, 1)),
  ];
  const saysError =
    titles.some((title) => errorTitle.test(title)) || shown.some(({ text }) => errorLine.test(text.trim()));
  const isRefusal = survey.status === 401 || survey.status === 403;
  if ((survey.status >= 400 && !isRefusal) || survey.hasErrorOverlay || saysError) return "error";
  return shown.some(({ text }) => waitingWords.test(text.trim())) ? "loading" : "shows";
}
