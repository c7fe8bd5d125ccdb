import { setTimeout as sleep } from "node:timers/promises";
import type { Picture } from "../../domain/picture";
import type { FirstPage } from "../../domain/projects/first-page";
import { openTab, type Tab } from "../measure/open-tab";
import { takePicture } from "../pictures/take-picture";
import { askPage } from "../steps/ask-page";
import { stateOf } from "../steps/page-trouble";
import { type PageSurvey, wordsOf } from "../steps/survey";
import type { Visit } from "../visit";

export type FirstSight = {
  state: FirstPage["state"];
  /** The start of what it says, and what its scripts threw or logged as errors. */
  words: string;
  errors: string[];
  /** What it asked of other sites and did not get. `type` is the browser's word, such as "fetch" or "stylesheet". */
  lacking: { host: string; type: string }[];
  refusedHosts: string[];
  picture: Picture | null;
};

/** An app that draws itself over a socket, as Streamlit does, shows nothing for some seconds. */
const patienceMs = { whenLoading: 60_000, whenQuiet: 20_000, whenFaulty: 2500 };
const fewWords = 60;

/** Opens `/` as a new visitor, and waits for as long as something may yet come. */
export async function lookAtFirstPage(visit: Visit): Promise<FirstSight> {
  const tab = await openTab(visit, "desktop");
  const unopened = await tab.show("/", async () => null).catch(String);
  // A slow page may be past our patience, and still come.
  const { state, survey } =
    unopened && !tab.traffic.answer?.isHtml ? { state: unopenedState(tab), survey: null } : await settledState(tab);
  const { errors, failed } = tab.traffic;
  return {
    state,
    words: wordsOf(survey?.pieces.filter(({ hidden }) => !hidden) ?? []).slice(0, 2000),
    errors: [...new Set([...(unopened ? [unopened] : []), ...errors.map(({ message }) => message)])].slice(0, 20),
    lacking: failed.flatMap(({ url, type }) => {
      const host = URL.parse(url)?.hostname;
      return host && !/(^|\.)localhost$|^127\./.test(host) ? { host, type } : [];
    }),
    refusedHosts: visit.refusedHosts(),
    picture: survey && (await takePicture(tab.page, "desktop").catch(() => null)),
  };
}

function unopenedState({ traffic: { answer } }: Tab): FirstSight["state"] {
  return answer && answer.status < 500 ? "none" : "error";
}

/** Waits for as long as something may yet come to the page that the tab has opened. */
export async function settledState({
  page,
  traffic,
}: Tab): Promise<{ state: FirstSight["state"]; survey: PageSurvey | null }> {
  const hasScripts = (await inTime(page.locator("script").count())) !== 0;
  const began = Date.now();
  for (let lastLoading = began; ; await sleep(150)) {
    // A development server loads the page again once it has prepared the app's packages.
    const survey = await inTime(askPage(page, "survey"));
    const { status = 200, isHtml = true } = traffic.answer ?? {};
    if (status >= 500) return { state: "error", survey };
    if (status === 404 || status === 405 || !isHtml) return { state: "none", survey };
    const state = survey ? seenState(survey) : "blank";
    if (traffic.waiting.size > 0) lastLoading = Date.now();
    const isOverdue =
      Date.now() - began > patienceMs.whenLoading ||
      Date.now() - lastLoading > patienceMs[traffic.errors.length > 0 ? "whenFaulty" : "whenQuiet"];
    if (state !== "blank" || !hasScripts || isOverdue) return { state, survey };
  }
}

/** Null from a page that has frozen, or moved on. */
function inTime<Value>(asked: Promise<Value>): Promise<Value | null> {
  return Promise.race([asked, sleep(patienceMs.whenQuiet, null, { ref: false })]).catch(() => null);
}

function seenState(survey: PageSurvey): FirstSight["state"] {
  const state = stateOf(survey);
  if (survey.hasErrorOverlay) return "error";
  // One panel that is still loading does not make a page blank, and a game or a photo needs no words.
  if (state === "loading")
    return wordsOf(survey.pieces.filter(({ hidden }) => !hidden)).length > fewWords ? "shows" : "blank";
  const isDrawn = survey.parts.some(
    ({ tag, hidden, box }) =>
      !hidden && /^(canvas|img|video|iframe|input)$/i.test(tag) && box.width * box.height > 2000,
  );
  return state === "blank" && isDrawn ? "shows" : state;
}
