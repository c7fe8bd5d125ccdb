import type { Page } from "playwright-core";
import { quoted } from "../../../wording/count";
import { colourNames } from "../../verbs/phrases/colour-names";
import { askPage } from "../ask-page";
import type { StepAim } from "../explain";
import { looker } from "../find/look-everywhere";
import { done, red, type StepOutcome, unchecked } from "../outcome";
import { doubtAbout, failedPage } from "../page-trouble";
import { notSeen } from "../see";
import type { Mark } from "../survey";
import { whenCalm } from "../wait";
import type { PageWatch } from "../watch";
import { colourWords, type Rgb, shareOf } from "./colour";
import { groundColours, paintOfRun } from "./painted";
import { seenMarks } from "./seen-marks";
import { timesToJudge, whenSettled } from "./when-settled";

const isMostly = (colours: Rgb[], wanted: Rgb): boolean => shareOf(colours, wanted) > 0.5;
const unknown = (colour: string): StepOutcome => unchecked(`The browser does not know the colour ${quoted(colour)}.`);

export function seeBackground(watch: PageWatch, colour: string): Promise<StepOutcome> {
  return whenSettled(watch, async (survey) => {
    const { page } = watch;
    const [wanted] = await askPage(page, "valuesOfColours", [colour]);
    if (!wanted) return unknown(colour);
    // A page that has crashed is white too.
    const doubt = doubtAbout({ ...watch, isFaulty: false }, survey, false);
    if (doubt) return doubt;
    const ground = await groundColours(page);
    return isMostly(ground, wanted) ? done() : red(`The background is ${await wordsFor(page, ground)}, not ${colour}.`);
  });
}

/** One thing of that name will do, as it does for See. Where some are the whole of a thing's words, only those count. */
export function seeColour(watch: PageWatch, { target, rewrite }: StepAim, colour: string): Promise<StepOutcome> {
  const [look, isTime] = [looker(watch, target), timesToJudge()];
  return whenCalm(watch, async (calm) => {
    const { page } = watch;
    const { survey, best, isFinal } = await look(calm);
    const failed = failedPage(watch, survey.status, false);
    if (failed) return failed;
    if (best?.sight.shows !== "yes") return isFinal ? notSeen(survey, target, best, rewrite) : null;
    if (!isTime(calm)) return null;
    const [wanted] = await askPage(page, "valuesOfColours", [colour]);
    if (!wanted) return unknown(colour);
    const name = quoted(best.reading.name);
    let miss: StepOutcome | undefined;
    for await (const mark of seenMarks(watch, survey, best.reading)) {
      const { behind, letters } = await paintOf(page, mark);
      const hasOwnGround = mark.spans.length === 0 || (await askPage(page, "hasOwnGround", mark));
      const isInked = letters.length > 0 && letters.every((run) => isMostly(run, wanted));
      if (isInked || (hasOwnGround && isMostly(behind, wanted))) return done(mark);
      const paints = [letters.flat(), hasOwnGround ? behind : []].filter(({ length }) => length > 0);
      const words = await Promise.all(paints.map((paint) => wordsFor(page, paint)));
      if (words.length > 0) miss ??= red(`${name} is ${words.join(" on ")}, not ${colour}.`, { mark });
    }
    if (calm !== "still") return null;
    return miss ?? unchecked(`${name} is in a part from some other site, where we cannot tell its colour.`);
  });
}

/** `letters` has an entry for each run of the words, as they may differ. */
async function paintOf(page: Page, mark: Mark): Promise<{ behind: Rgb[]; letters: Rgb[][] }> {
  const runs = mark.spans.length > 0 ? mark.spans.map((span) => ({ ...mark, spans: [span] })) : [mark];
  const paint = { behind: [] as Rgb[], letters: [] as Rgb[][] };
  for (const run of runs) {
    const { behind, letters } = await paintOfRun(page, run);
    paint.behind.push(...behind);
    if (letters.length > 0) paint.letters.push(letters);
  }
  return paint;
}

async function wordsFor(page: Page, colours: Rgb[]): Promise<string> {
  const values = await askPage(page, "valuesOfColours", colourNames);
  return colourWords(
    colours,
    colourNames.flatMap((name, at): [string, Rgb][] => (values[at] ? [[name, values[at]]] : [])),
  );
}
