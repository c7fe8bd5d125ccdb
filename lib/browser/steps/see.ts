import type { Page } from "playwright-core";
import type { Reading, Target } from "../../model/plain-step";
import { quoted } from "../../words/count";
import { bestNamed, nameMatcher } from "../../words/steps/match-words";
import { askPage } from "./ask-page";
import { cannotBeSeen, coverOf, likeliest, noPlace, notThere, type Rewrite, whereOf } from "./explain";
import { isOfKind } from "./find-controls";
import { findPlaces, piecesIn } from "./find-place";
import { findWords } from "./find-words";
import { sightOf } from "./is-seen";
import { done, type Miss, type Outcome, red } from "./outcome";
import { doubtAbout, failedPage, notFoundWords } from "./page-trouble";
import { holds, type Mark, markOf, type Sight, type Survey, shownPieces, wordsOf } from "./survey";
import { whenCalm } from "./wait";
import type { Watch } from "./watch";

type Glimpse = { reading: Reading; mark: Mark; sight: Sight };

export function see(watch: Watch, target: Target, rewrite: Rewrite): Promise<Outcome> {
  return whenCalm(watch, async (calm) => {
    if (isInAlert(watch, target)) return done();
    const survey = await askPage(watch.page, "survey");
    const failed = failedPage(watch, survey.status, notFoundWords.test(target.words));
    if (failed) return failed;
    const best = await bestGlimpse(watch, survey, target);
    if (best?.sight.shows === "yes") {
      // The page works, so what has failed up to now did not matter.
      watch.isFaulty = false;
      return done(best.mark);
    }
    return calm === "still" ? notSeen(survey, target, best, rewrite) : null;
  });
}

/** `isTrusted` when a See has passed since the last action. */
export function doNotSee(watch: Watch, target: Target, rewrite: Rewrite, isTrusted: boolean): Promise<Outcome> {
  return whenCalm(watch, async (calm) => {
    if (isInAlert(watch, target)) return red(`A message popped up that says ${quoted(watch.alerts.join(" "))}.`);
    const survey = await askPage(watch.page, "survey");
    const best = await bestGlimpse(watch, survey, target);
    if (best && best.sight.shows !== "no") {
      // It may be on its way out. But waiting for every timer would let by an error that shows for a few seconds.
      return calm === "ready"
        ? null
        : red(`${quoted(best.reading.name)} shows ${whereOf(best.reading.places)}.`, { mark: best.mark });
    }
    if (calm !== "still") return null;
    const doubt = failedPage(watch, survey.status, isTrusted) ?? doubtAbout(watch, survey, isTrusted);
    if (doubt) return doubt;
    const placed = target.readings.filter(({ places }) => places.length > 0);
    const [region] = placed.flatMap(({ places }) => findPlaces(survey, places));
    if (region || !placed[0]) return done(region ? markOf(region.part) : null);
    const [literal] = target.readings;
    const suggestion = rewrite(literal.places.length === 0 ? literal : { ...literal, places: [] });
    return red(`${noPlace(survey, placed[0].places)} So this step proves nothing.`, { suggestion });
  });
}

async function bestGlimpse(watch: Watch, survey: Survey, { readings }: Target): Promise<Glimpse | null> {
  let best: Glimpse | null = null;
  for (const reading of readings) {
    let needed = Math.max(1, reading.nth ?? 1);
    const marks = marksFor(survey, reading, false);
    for (const mark of reading.nth === -1 ? marks.toReversed() : marks) {
      const sight = await sightOf(watch.page, survey, mark);
      watch.heardAt = Date.now();
      if (sight.shows === "yes" && --needed === 0) return { reading, mark, sight };
      if (sight.shows !== "yes" && best?.sight.shows !== "partly") best = { reading, mark, sight };
    }
  }
  return best ?? hiddenGlimpse(watch.page, survey, readings);
}

async function hiddenGlimpse(page: Page, survey: Survey, readings: Reading[]): Promise<Glimpse | null> {
  for (const reading of readings) {
    const isHidden = ({ part, spans }: Mark) =>
      survey.parts[part]?.hidden || spans.some(({ piece }) => survey.pieces[piece]?.hidden);
    const mark = marksFor(survey, reading, true).find(isHidden);
    if (!mark) continue;
    // Some pages fade things in only as they are scrolled to.
    if (survey.parts[mark.part]?.box.height) await askPage(page, "sight", mark);
    return { reading, mark, sight: { shows: "no", cover: null, boxes: [] } };
  }
  return null;
}

/** Only words that are drawn count. A name that is not, such as a label for screen readers, counts for a thing with no words. */
function marksFor(survey: Survey, { name, kind, places }: Reading, withHidden: boolean): Mark[] {
  const regions = findPlaces(survey, places);
  if (!kind) {
    const marks = regions.flatMap((region) =>
      findWords(
        survey,
        piecesIn(survey, region).filter(({ hidden }) => withHidden || !hidden),
        name,
      ),
    );
    return marks.toSorted((a, b) => Number(b.isWhole) - Number(a.isWhole));
  }
  const match = nameMatcher(name);
  return survey.parts
    .filter(
      (part) =>
        isOfKind(part, kind) && (withHidden || !part.hidden) && regions.some((region) => holds(region, part.id)),
    )
    .flatMap((part): Mark[] => {
      const whole = part.names.some(match) ? [markOf(part.id)] : [];
      if (kind === "box" || kind === "picture" || withHidden) return whole;
      const pieces = shownPieces(survey, part);
      const isIcon =
        kind !== "heading" &&
        !/\p{L}{3}/u.test(wordsOf(pieces)) &&
        (pieces.length > 0 || part.end > part.id + 1 || !survey.pieces.some((piece) => piece.part === part.id));
      const words = findWords(survey, pieces, name);
      return words.length === 0 && isIcon ? whole : words;
    });
}

function notSeen(survey: Survey, target: Target, best: Glimpse | null, rewrite: Rewrite): Miss {
  if (best) {
    const { reading, mark, sight } = best;
    if (sight.cover !== null) return red(`${quoted(reading.name)} is there, but ${coverOf(sight.cover)}.`, { mark });
    if (sight.shows === "partly") return red(`${quoted(reading.name)} is there, but only part of it shows.`, { mark });
    return red(cannotBeSeen(reading.name), {
      mark: survey.parts[mark.part]?.hidden ? null : mark,
    });
  }
  const reading = likeliest(survey, target);
  const [named] =
    reading.kind || reading.places.length > 0
      ? []
      : bestNamed(
          survey.parts.filter(({ kind, hidden }) => kind && !hidden),
          reading.name,
          ({ names }) => names,
        );
  const asThing = { ...reading, kind: named?.kind ?? null };
  if (!named || marksFor(survey, asThing, false).length === 0) return notThere(survey, reading, null, rewrite);
  return red(`The words ${quoted(reading.name)} do not show, but a ${named.kind} has that name.`, {
    mark: markOf(named.id),
    suggestion: rewrite(asThing),
  });
}

function isInAlert({ alerts }: Watch, { readings }: Target): boolean {
  const isAnywhere = ({ kind, places }: Reading) =>
    !kind && places.every(({ name }) => /^(alert|message|pop-?up|dialog)$/i.test(name));
  return readings.some((reading) => isAnywhere(reading) && alerts.some(nameMatcher(reading.name)));
}
