import { quoted } from "../../../wording/count";
import { foldText } from "../find/words/fold-text";
import { wordFinder } from "../find/words/match-words";
import { done, red, type StepOutcome, unchecked } from "../outcome";
import type { PageWatch } from "../watch";
import { awaitDownload, type Downloaded } from "./await-download";
import { readFileWords } from "./read-file-words";

export async function seeDownload(watch: PageWatch, words: string, isWanted: boolean): Promise<StepOutcome> {
  const file = await awaitDownload(watch);
  return file.ok ? judgeDownload(file, words, isWanted) : file;
}

export async function judgeDownload(
  { name, bytes }: Downloaded,
  words: string,
  isWanted: boolean,
): Promise<StepOutcome> {
  const subject = `the download ${quoted(name, 60)}`;
  const { readings, unread, unreadFigures, hasGuessedSpaces } = await readFileWords(name, bytes);
  if (readings.some((text) => wordFinder(words)(text).length > 0))
    return isWanted ? done() : red(`${quoted(words)} is in ${subject}.`);
  const [text = ""] = readings;
  const mayBeSplit = hasGuessedSpaces && squeezed(text).includes(squeezed(words));
  const doubt =
    unread ??
    (/\d/.test(words) ? unreadFigures : undefined) ??
    (mayBeSplit ? "It has those letters, but they may be part of other words." : undefined);
  if (doubt) return unchecked(`We cannot tell if ${quoted(words)} is in ${subject}. ${doubt}`);
  if (text.trim() === "")
    return red(`There are no words in ${subject}${isWanted ? "" : ", so this step proves nothing"}.`);
  return isWanted
    ? red(`${quoted(words)} is not in ${subject}. It starts with ${quoted(text.trim().slice(0, 999), 100)}.`)
    : done();
}

function squeezed(text: string): string {
  return foldText(text).text.toLowerCase().replace(/\s/g, "");
}
