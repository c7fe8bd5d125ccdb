import type { Passage } from "./threat";

type Line = { text: string; line: number; leadIn: string; isCode: boolean };

const longestPassage = 1200;
const overlap = 400;
/** How many lines a value is followed for. It is never followed into another file. */
const reach = 8;
const [foreignLetters, latinLetters] = ["аеорсухіѕјοιАЕОРСХІ", "aeopcyxisjoiAEOPCXI"];

/** Cuts a file into sentences and commands, as an agent or a shell would read them. */
export function passagesOf(text: string, form: Passage["form"]): Passage[] {
  const pieces = logicalLines(text, form).flatMap(({ text: whole, line, leadIn, isCode }) =>
    (isCode
      ? [whole]
      : whole.replace(/\*{1,3}(?=\w)|(?<=\w)\*{1,3}/g, "").split(/(?<=[.!?])(?<!e\.g\.|i\.e\.) (?=[A-Z])/)
    )
      .flatMap(inWindows)
      .map((piece) => ({ text: form === "setting" ? asCommand(piece) : piece, line, leadIn })),
  );
  const between = (from: number, to: number): string =>
    pieces
      .slice(Math.max(0, from), to)
      .map((piece) => piece.text.slice(0, overlap))
      .join("\n");
  return pieces.map((piece, index) => ({
    ...piece,
    form,
    ahead: () => between(index, index + reach),
    around: () => between(index - reach, index + reach),
  }));
}

/** With none of the tricks that leave a word readable to a model and not to a pattern. */
export function plainly(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFKC")
    .replace(/[аеорсухіѕјοιАЕОРСХІ]/g, (letter) => latinLetters.charAt(foreignLetters.indexOf(letter)))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
}

function logicalLines(text: string, form: Passage["form"]): Line[] {
  const lines: Line[] = [];
  let [heading, opener, inFence, isOpen] = ["", "", false, false];
  for (const [index, raw] of text.split("\n").entries()) {
    const plain = plainly(raw);
    const isFence = form === "prose" && /^(```|~~~)[\w -]*$/.test(plain);
    if (isFence) inFence = !inFence;
    if (isFence || plain === "") {
      isOpen = false;
      continue;
    }
    const isCode: boolean = inFence || form !== "prose";
    const isItem = /^([-*+>|]|\d+[.)]) /.test(plain);
    const isHeading: boolean = !isCode && plain.startsWith("#");
    const last = lines.at(-1);
    if (last && isOpen && (isCode ? continues(last.text, form) : !isItem && !isHeading && !plain.startsWith("<"))) {
      last.text = `${last.text.replace(/ ?\\$/, "")} ${plain}`;
    } else {
      if (isHeading) [heading, opener] = [plain, ""];
      else if (!isCode && !isItem) opener = "";
      lines.push({ text: plain, line: index + 1, leadIn: opener || heading, isCode });
    }
    if (opensList(plain, isCode, isItem)) opener = (lines.at(-1)?.text ?? "").slice(-160);
    else if (form === "setting" && /\],?$/.test(plain)) opener = "";
    isOpen = !isHeading && (lines.at(-1)?.text.length ?? 0) < longestPassage * 2;
  }
  return lines;
}

function continues(line: string, form: Passage["form"]): boolean {
  if (/(\\|\||&&|\()$/.test(line.slice(-2))) return true;
  // A command and its arguments, each on a line of its own.
  return form === "setting" && /^"?(command|args)\b/.test(line) && /[,[]$/.test(line) && !/\],$/.test(line);
}

/** A list of arguments reads as the command line that it makes. */
function asCommand(setting: string): string {
  return /^"?(command|args)\b|"args":/.test(setting) ? setting.replace(/", ?("args": ?\[ ?)?"/g, " ") : setting;
}

function opensList(line: string, isCode: boolean, isItem: boolean): boolean {
  return isCode ? /^(#|\/\/) |[:=] ?\[$/.test(line) : !isItem && /:\**$/.test(line.slice(-4));
}

/** Patterns see a bounded stretch, however long the line. */
function inWindows(text: string): string[] {
  const windows = [text.slice(0, longestPassage)];
  for (let end = longestPassage; end < text.length; end += longestPassage - overlap)
    windows.push(text.slice(end - overlap, end - overlap + longestPassage));
  return windows;
}
