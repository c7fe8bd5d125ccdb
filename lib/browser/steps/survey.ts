import type { ThingKind } from "../verbs/phrases/target";

/** In pixels, from the top left corner of the screen. */
export type Box = { x: number; y: number; width: number; height: number };

export type ElementUse = "click" | "type" | "choose" | "tick";

/** One element. Its descendants are the parts after it, up to but not including `end`. */
export type PageElement = {
  id: number;
  parent: number;
  end: number;
  tag: string;
  role: string;
  kind: ThingKind | null;
  use: ElementUse | null;
  /** The likeliest first. */
  names: string[];
  /** Its id, classes and test id, which no person sees. */
  hints: string[];
  /** 1 to 6 for a heading, 7 for other bold words, else 0. */
  level: number;
  /** For a link, its whole address. For an input, its type. For a canvas that may hold words that we cannot read, `unread`. */
  detail: string;
  /** By its styles alone. A part that is not hidden may still be clipped or covered. */
  hidden: boolean;
  box: Box;
};

/** A run of words: a text node, the value of a box, or words that a style adds.
 * `gap` is what parts it from the piece before, and `after` is the last part that began before it. */
export type Piece = {
  id: number;
  part: number;
  after: number;
  text: string;
  gap: "" | " " | "\n";
  hidden: boolean;
  box: Box;
};

/** The page as plain data, in reading order, with open shadow roots and same-origin frames in their places. */
export type PageSurvey = {
  parts: PageElement[];
  pieces: Piece[];
  focused: number;
  status: number;
  hasErrorOverlay: boolean;
};

export type TextSpan = { piece: number; from: number; to: number };

/** Some words on the page or, with no spans, a whole part. It holds only until the next survey. */
export type Mark = { part: number; spans: TextSpan[] };

/** `partly` is too doubtful to pass either See or Do not see. `cover` is the words on what is in the way. */
export type Sight = { shows: "yes" | "partly" | "no"; cover: string | null; boxes: Box[] };

/** Where a click would land on a part, or why none would. */
export type ClickReach =
  { is: "ready"; x: number; y: number } | { is: "disabled" | "hidden" } | { is: "covered"; cover: string };

export function markOf(part: number): Mark {
  return { part, spans: [] };
}

export function holds(outer: Pick<PageElement, "id" | "end">, id: number): boolean {
  return id >= outer.id && id < outer.end;
}

/** The part itself first, then each one around it. */
export function lineage({ parts }: PageSurvey, id: number): PageElement[] {
  const line: PageElement[] = [];
  for (let part = parts[id]; part; part = parts[part.parent]) line.push(part);
  return line;
}

export function shownPieces({ pieces }: PageSurvey, part: Pick<PageElement, "id" | "end">): Piece[] {
  return pieces.filter((piece) => !piece.hidden && holds(part, piece.part));
}

export function wordsOf(pieces: Piece[]): string {
  return pieces
    .map(({ gap, text }) => gap + text)
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}
