import { foldData } from "../domain/secrets/embedded-data";

const longLine = 2000;
const around = 300;

/** Leaves out embedded pictures, and the parts of very long lines that did not change. All that is new stays. */
export function shortenPatch(patch: string): string {
  const lines = foldData(patch).text.split("\n");
  let removed: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.startsWith("-")) removed.push(index);
    else if (line.startsWith("+")) {
      const old = removed.shift();
      if (old !== undefined && line.length > longLine) [lines[old], lines[index]] = differences(lines[old] ?? "", line);
    } else if (!line.startsWith("\\")) {
      removed = [];
      if (line.length > longLine) lines[index] = `${line.slice(0, around)}[…]`;
    }
  }
  return lines.join("\n");
}

function differences(old: string, now: string): [string, string] {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [1, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const [from, cut] = [Math.max(1, head - around), Math.max(0, tail - around)];
  const middle = (line: string): string =>
    `${line[0]}${from > 1 ? "[…]" : ""}${line.slice(from, line.length - cut)}${cut > 0 ? "[…]" : ""}`;
  return [middle(old), middle(now)];
}
