import type { Handle, Showing, ShownThing, Trail } from "./types";

/** Where these show once a form is sent, the page is loaded again to see whether they were kept. */
export const typedWords = "Sample words";

export const signsOut = /\b(log|sign) ?(out|off)\b/i;

export function isSignOut({ handles }: Trail): boolean {
  return handles.some(({ text }) => signsOut.test(text));
}

/** Those of `these` that `others` has no match for. Each of the others matches once. */
export function lessThose<Item>(these: Item[], others: Item[], keyOf: (item: Item) => string): Item[] {
  const left = new Map<string, number>();
  for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
  return these.filter((item) => {
    const key = keyOf(item);
    const matches = left.get(key) ?? 0;
    left.set(key, matches - 1);
    return matches <= 0;
  });
}

export function wordsOfPage({ sights }: Pick<Showing, "sights">): string {
  return sights.map(({ text }) => text).join("\n");
}

/** The same for things that are built alike, such as the buttons of a list's rows. */
export function shapeOf({ selector }: ShownThing): string {
  return selector.replace(/:nth-of-type\(\d+\)/g, "");
}

export function handleOf(sight: ShownThing, { sights, boxes }: Pick<Showing, "sights" | "boxes">): Handle {
  const item = sight.within.slice(1).find((box) => boxes[box]?.isItem);
  const beside =
    item === undefined ? undefined : sights.find(({ kind, within }) => kind === "words" && within.includes(item));
  return { kind: sight.kind, text: sight.text, selector: sight.selector, beside: beside?.text ?? "" };
}

/** The same for one control wherever it shows, as in a header. A count in its name may change. */
export function handleKey({ kind, text, beside, selector }: Handle): string {
  return [kind, text.replace(/\(\d+\)/g, "") || selector.split(" > ").slice(-2), beside].join("\n");
}

/** The place in `showing` of that control, or -1. One that is renamed is known by where it stands, unless its new name is among `oldNames`. */
export function findHandle(handle: Handle, showing: Showing, oldNames: string[] = []): number {
  const scoreOf = (sight: ShownThing): number => {
    const isInPlace = sight.selector === handle.selector;
    const isAlike =
      sight.kind === handle.kind || (sight.isControl && sight.kind !== "field" && handle.kind !== "field");
    if (!isAlike) return 0;
    if (sight.text !== handle.text) return isInPlace && !oldNames.includes(sight.text) ? 1 : 0;
    const isInItsRow = handleOf(sight, showing).beside === handle.beside;
    if (handle.text === "") return isInPlace ? 2 : 0;
    return isInItsRow || isInPlace ? 2 + Number(isInPlace) + 2 * Number(isInItsRow) : handle.beside === "" ? 1 : 0;
  };
  const scores = showing.sights.map(scoreOf);
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}
