import { createHash } from "node:crypto";

/** Pictures, fonts and recordings. A script or a page in such an address is for reading, and stays. */
const start = /data:(?:image|font|audio|video|application\/(?:pdf|octet-stream|(?:x-)?font))[\w/+.;=-]{0,80};base64,/g;
const shortest = 1000;
const mark = /\[\d+ characters of data #[\da-f]{8}\]/g;

/** Puts a short mark in place of each long `data:` address's content. Lines keep their numbers. */
export function foldData(text: string): { text: string; folded: Map<string, string> } {
  const folded = new Map<string, string>();
  const end = /[^A-Za-z\d+/=]|$/g;
  let [kept, position] = ["", 0];
  for (const { 0: opening, index } of text.matchAll(start)) {
    const from = index + opening.length;
    end.lastIndex = from;
    const data = text.slice(from, end.exec(text)?.index);
    if (data.length < shortest) continue;
    const name = `[${data.length} characters of data #${createHash("sha256").update(data).digest("hex").slice(0, 8)}]`;
    folded.set(name, data);
    kept += text.slice(position, from) + name;
    position = from + data.length;
  }
  return { text: kept + text.slice(position), folded };
}

/** Puts back what the marks in `text` stand for in `original`. Null when one stands for nothing there. */
export function unfoldData(text: string, original: string): string | null {
  if (text.search(mark) < 0) return text;
  const { folded } = foldData(original);
  const isKnown = (name: string): boolean => folded.has(name) || original.includes(name);
  return text.match(mark)?.every(isKnown) ? text.replace(mark, (name) => folded.get(name) ?? name) : null;
}
