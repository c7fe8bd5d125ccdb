import iconv from "iconv-lite";
import type { PdfObjects } from "./pdf-objects";

/** Reads the bytes of one string. `width` is in ems, and not a number when the font does not say. */
export type PdfFont = (bytes: string) => { text: string; width: number };

/** Stands for a letter that its font does not name. */
export const unknownLetter = "\uFFFD";

const mostCodes = 65_536;

export function readPdfFont(objects: PdfObjects, font: string): PdfFont {
  const { entryOf, streamOf } = objects;
  const isWide = entryOf(font, "Subtype") === "/Type0";
  const letters = readLetters(streamOf(entryOf(font, "ToUnicode")) ?? "");
  const encoding = entryOf(font, "Encoding");
  const isUsual =
    !isWide && (encoding === "/WinAnsiEncoding" || (encoding === "" && !font.includes("/FontDescriptor")));
  const widthOf = isWide ? wideWidths(objects, font) : narrowWidths(objects, font);
  const usual = (code: number): string => (isUsual ? iconv.decode(Buffer.of(code), "windows-1252") : unknownLetter);
  return (bytes) => {
    const codes = (bytes.match(isWide ? /../gs : /./gs) ?? []).map((each) =>
      isWide ? each.charCodeAt(0) * 256 + each.charCodeAt(1) : each.charCodeAt(0),
    );
    return {
      text: codes.map((code) => letters.get(code) ?? usual(code)).join(""),
      width: codes.reduce((sum, code) => sum + widthOf(code), 0),
    };
  };
}

function readLetters(table: string): Map<number, string> {
  const letters = new Map<number, string>();
  const codeOf = (hex = ""): number => Number.parseInt(hex, 16);
  const textOf = (hex = "", plus = 0): string => {
    const units = (hex.match(/\w{2,4}/g) ?? []).map(codeOf);
    return String.fromCharCode(...units.slice(0, -1), (units.at(-1) ?? 0xfffd) + plus);
  };
  let room = 4 * mostCodes;
  for (const section of table.split("endbf")) {
    const [, kind, lines = ""] = /beginbf(char|range)(.*)/s.exec(section) ?? [];
    if (kind === "char")
      for (const [, code, hex] of lines.matchAll(/<(\w+)>\s*<([\w\s]*)>/g)) letters.set(codeOf(code), textOf(hex));
    if (kind !== "range") continue;
    for (const [, from, to, first, list] of lines.matchAll(/<(\w+)>\s*<(\w+)>\s*(?:<(\w+)>|\[([^[\]]*)\])/g)) {
      const listed = list?.match(/<[\w\s]*>/g);
      for (let at = 0; at <= codeOf(to) - codeOf(from) && room-- > 0; at++)
        letters.set(codeOf(from) + at, listed ? textOf(listed[at]) : textOf(first, at));
    }
  }
  return letters;
}

function numbersIn(text: string): number[] {
  return (text.match(/-?[\d.]+/g) ?? []).map(Number);
}

function narrowWidths({ entryOf }: PdfObjects, font: string): (code: number) => number {
  const [widths, first] = [numbersIn(entryOf(font, "Widths")), Number(entryOf(font, "FirstChar"))];
  const [scale = 0.001] = numbersIn(entryOf(font, "FontMatrix"));
  return (code) => (widths[code - first] ?? Number.NaN) * scale;
}

function wideWidths({ entryOf, follow }: PdfObjects, font: string): (code: number) => number {
  const inner = follow(entryOf(font, "DescendantFonts").replace(/^\[\s*/, ""));
  const runs = [...entryOf(inner, "W").matchAll(/(?<![\d.])(\d+)\s*(?:\[([^[\]]*)\]|\s(\d+)\s+([\d.]+))/g)].map(
    ([, from, list, to, width]) => {
      const widths = numbersIn(list ?? width ?? "");
      return { from: Number(from), to: to ? Number(to) : Number(from) + widths.length - 1, widths };
    },
  );
  const usual = Number(entryOf(inner, "DW") || 1000);
  return (code) => {
    const run = runs.find(({ from, to }) => from <= code && code <= to);
    return (run?.widths[code - run.from] ?? run?.widths[0] ?? usual) / 1000;
  };
}
