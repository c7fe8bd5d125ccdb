import { escapeRegExp } from "../../domain/escaping/escape-regexp";
import { foldData } from "../../domain/secrets/embedded-data";

const shownCharacters = 200;

/** Each place in one file, by the line and column that `read_file` takes. A long line shows only what is near. */
export function findText(file: string, saved: string, wanted: string, most: number): string[] {
  const literal = escapeRegExp(wanted).replace(/\r?\n/g, "\\r?\\n");
  const pattern = new RegExp(literal, "gi");
  const { text } = foldData(saved);
  const places: string[] = [];
  let [line, start, end] = [0, 0, -1];
  for (let match = pattern.exec(text); match && places.length < most; match = pattern.exec(text)) {
    while (end < match.index) {
      [line, start] = [line + 1, end + 1];
      const lineEnd = text.indexOf("\n", start);
      end = lineEnd < 0 ? text.length : lineEnd;
    }
    const whole = text.slice(start, end).trim();
    const isShort = whole.length <= shownCharacters;
    const from = Math.max(start, match.index - shownCharacters / 4);
    const to = isShort ? end : Math.min(end, from + shownCharacters);
    places.push(isShort ? `${file}:${line}: ${whole}` : `${file}:${line}:${from - start + 1}: ${text.slice(from, to)}`);
    pattern.lastIndex = Math.max(pattern.lastIndex, isShort ? to : to - wanted.length);
  }
  return places.length === 0 && pattern.test(saved) ? [`${file}: only inside the data of a data: address`] : places;
}
