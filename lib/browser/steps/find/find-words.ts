import { holds, lineage, type Mark, type PageSurvey, type Piece } from "../survey";
import { type WordMatch, wordFinder } from "./words/match-words";

/** `isWhole` when the words are all that their pieces hold. */
export type WordsMark = Mark & { isWhole: boolean };

/** Each place where these words stand, though they may be split over many elements. */
export function findWords(
  survey: PageSurvey,
  pieces: Piece[],
  name: string | ((text: string) => WordMatch[]),
): WordsMark[] {
  let text = "";
  const placed = pieces.map((piece) => {
    // A line break in the source is only a space. The length stays, so that offsets hold.
    text += piece.gap + piece.text.replace(/[^\S\uFEFF]/g, " ");
    return { piece, start: text.length - piece.text.length, end: text.length };
  });
  const find = typeof name === "string" ? wordFinder(name) : name;
  let next = 0;
  return find(text).flatMap(({ from, to }) => {
    while ((placed[next]?.end ?? from + 1) <= from) next++;
    let stop = next;
    while ((placed[stop]?.start ?? to) < to) stop++;
    const touched = placed.slice(next, stop);
    const [first, last] = [touched[0], touched.at(-1)];
    if (!first || !last) return [];
    const isWhole = !/[\p{L}\p{N}]/u.test(text.slice(first.start, from) + text.slice(to, last.end));
    // The end of one paragraph and the start of the next do not make a phrase.
    if (!isWhole && text.slice(from, to).includes("\n")) return [];
    const spans = touched.map(({ piece, start, end }) => ({
      piece: piece.id,
      from: Math.max(from, start) - start,
      to: Math.min(to, end) - start,
    }));
    const part = lineage(survey, first.piece.part).find((each) => holds(each, last.piece.part))?.id ?? first.piece.part;
    return [{ part, spans, isWhole }];
  });
}
