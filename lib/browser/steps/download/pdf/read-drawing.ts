import { type PdfFont, unknownLetter } from "./pdf-font";

type Resources = { fontNamed: (name: string) => PdfFont | null; wordsOfInsert: (name: string) => string };

/** A string, which may hold one pair of brackets; a dictionary's start; a string in hex; a name, number or command. */
const token = /\((?:[^\\()]|\\.|\((?:[^\\()]|\\.)*\))*\)|<<|<[\da-fA-F\s]*>|%[^\r\n]*|\/?[^\s/<>[\]()%]+/gs;
const escapes: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };
/** In ems. A smaller step is only a nudge between two letters. */
const leastSpace = 0.17;

/** The words that a page's commands draw. A PDF often has no spaces, and leaves room where they would be. */
export function readDrawing(drawing: string, { fontNamed, wordsOfInsert }: Resources): string {
  let text = "";
  let values: string[] = [];
  let font: PdfFont | null = null;
  let [size, scale, spacing] = [1, 1, 0];
  let line = { x: 0, y: 0 };
  let x = 0;
  /** Where the last letter ended. */
  let end = { x: Number.NaN, y: 0 };
  /** Nothing has moved the pen since the last letter. */
  let isJoined = false;

  function show(value: string): void {
    if (!/^[(<]/.test(value)) {
      x -= (Number(value) / 1000) * size * scale;
      if (-Number(value) / 1000 > leastSpace) text += " ";
      end = { x, y: line.y };
      return;
    }
    const read = font?.(bytesOf(value)) ?? { text: unknownLetter, width: 0 };
    const gap = (x - end.x) / (size * scale);
    // Some pairs of letters overlap.
    const touches = line.y === end.y && gap > -0.5 && gap < leastSpace;
    text += (touches || isJoined ? "" : " ") + read.text;
    x += (read.width * size + read.text.length * spacing) * scale;
    [end, isJoined] = [{ x, y: line.y }, true];
  }

  function moveTo(across: number, down: number): void {
    [line, x, isJoined] = [{ x: across, y: down }, across, false];
  }

  for (const [word] of drawing.matchAll(token)) {
    if (word.startsWith("%")) continue;
    if (!/^[a-zA-Z'"]/.test(word)) {
      values.push(word);
      continue;
    }
    const [first = "", second = ""] = values;
    if (word === "Tf") [font, size] = [fontNamed(first.slice(1)), Number(second)];
    if (word === "Tc") spacing = Number(first);
    if (word === "BT" || word === "Tm") {
      scale = word === "Tm" ? Number(first) : 1;
      moveTo(Number(word === "Tm" && values[4]), Number(word === "Tm" && values[5]));
    }
    if (/^T[dD]$/.test(word)) moveTo(line.x + Number(first) * scale, line.y + Number(second) * scale);
    if (/^(T\*|'|")$/.test(word)) moveTo(line.x, line.y - size);
    if (/^(Tj|'|")$/.test(word)) show(values.at(-1) ?? "()");
    if (word === "TJ") values.forEach(show);
    if (word === "Do") text += ` ${wordsOfInsert(first.slice(1))} `;
    // What follows is the bytes of a picture.
    if (word === "BI") return text + unknownLetter;
    values = [];
  }
  return text;
}

function bytesOf(value: string): string {
  const inside = value.slice(1, -1);
  if (value.startsWith("<")) return Buffer.from(`${inside.replace(/\s/g, "")}0`, "hex").toString("latin1");
  return inside.replace(/\\(?:([0-7]{1,3})|\r?\n|(.))/gs, (_, octal?: string, letter = "") =>
    octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (escapes[letter] ?? letter),
  );
}
