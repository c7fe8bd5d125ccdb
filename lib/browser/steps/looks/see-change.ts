import { quoted } from "../../../wording/count";
import type { PagePlace } from "../../verbs/phrases/target";
import { askPage } from "../ask-page";
import { noPlace, whereOf } from "../explain";
import { findPlaces, piecesIn } from "../find/find-place";
import { done, type Miss, red, type StepOutcome, unchecked } from "../outcome";
import { doubtAbout } from "../page-trouble";
import { holds, lineage, type Mark, markOf, wordsOf } from "../survey";
import { whenCalm } from "../wait";
import type { PageWatch } from "../watch";

/** `isRestless` when it went on changing while nothing was done. `actions` is how many things the visitor had done. */
export type NotedPlace = { places: PagePlace[]; content: string; isRestless: boolean; actions: number };

type Held = { ok: true; content: string; words: string; mark: Mark | null };

/** A chart may take this long to grow on its canvas, where the page's beat does not see it. */
const settleMs = 1100;
/** How long a part is watched to see whether it changes by itself. */
const longestWatchMs = 12_000;

export async function notePlace(watch: PageWatch, places: PagePlace[]): Promise<StepOutcome> {
  const held = await whenSteady(watch, places);
  if (!held.ok) return held;
  watch.noted = { places, content: held.content, isRestless: held.isRestless, actions: watch.actions };
  return done(held.mark);
}

export async function seeChange(watch: PageWatch, isWanted: boolean): Promise<StepOutcome> {
  const { noted } = watch;
  if (!noted) return unchecked("Nothing has been noted yet. Put a step that starts with Note before this one.");
  const subject = `What is ${whereOf(noted.places)}`;
  const isByItself = noted.actions === watch.actions;
  if (noted.isRestless && !isByItself && isWanted)
    return unchecked(`${subject} changes by itself, so we cannot tell what the steps did to it.`);
  const start = Date.now();
  const held = isByItself
    ? await whenCalm(watch, async () => {
        const now = await heldIn(watch, noted.places);
        return (now.ok && now.content !== noted.content) || Date.now() - start > longestWatchMs ? now : null;
      })
    : await whenSteady(watch, noted.places);
  if (!held.ok) return held;
  const { mark, words, content } = held;
  if ((content !== noted.content) === isWanted) return done(mark);
  return red(isWanted ? `${subject} has not changed.` : `${subject} has changed. It shows ${quoted(words, 100)}.`, {
    mark,
  });
}

/** Reads a place until it has held still for a while, or has shown that it will not. */
function whenSteady(watch: PageWatch, places: PagePlace[]): Promise<(Held & { isRestless: boolean }) | Miss> {
  let last = { content: "", since: Date.now() };
  const wordsAtRest = new Set<string>();
  let stillSince: number | undefined;
  return whenCalm(watch, async (calm) => {
    const held = await heldIn(watch, places);
    if (calm === "still") stillSince ??= Date.now();
    if (!held.ok) return calm === "still" ? held : null;
    if (calm !== "ready") wordsAtRest.add(held.words);
    if (held.content !== last.content) last = { content: held.content, since: Date.now() };
    const isSteady = Date.now() - last.since > settleMs;
    if (stillSince === undefined || (!isSteady && Date.now() - stillSince < settleMs * 3)) return null;
    return { ...held, isRestless: !isSteady || wordsAtRest.size > 1 };
  });
}

/** The words and pictures of a place, without those of its own controls: choosing “Last week” is no change in a chart. */
async function heldIn(watch: PageWatch, places: PagePlace[]): Promise<Held | Miss> {
  const survey = await askPage(watch.page, "survey");
  const lost = noPlace(survey, places);
  // A page that has crashed has changed too.
  const doubt = lost ? red(lost) : doubtAbout({ ...watch, isFaulty: false }, survey, false);
  if (doubt) return doubt;
  const regions = findPlaces(survey, places);
  const isContent = (id: number): boolean =>
    !lineage(survey, id).some(({ kind }) => kind === "box" || kind === "button");
  const words = wordsOf(
    regions.flatMap((region) => piecesIn(survey, region)).filter(({ hidden, part }) => !hidden && isContent(part)),
  );
  const parts = survey.parts.filter(
    ({ id, hidden }) => !hidden && regions.some((region) => holds(region, id)) && isContent(id),
  );
  const drawn = await askPage(
    watch.page,
    "drawnIn",
    parts.map(({ id }) => id),
  );
  const mark = places.length > 0 && regions[0] ? markOf(regions[0].part) : null;
  return { ok: true, content: `${words}\n${drawn}`, words, mark };
}
