import { stripVTControlCharacters } from "node:util";

const half = 500_000;

export const omissionMark = "characters left out …]";

/** Keeps the start and the end of a stream of any length, in bounded memory. */
export function cappedOutput(): { add: (chunk: string) => void; text: () => string } {
  let head = "";
  let tail = "";
  let seen = 0;
  return {
    add(chunk) {
      seen += chunk.length;
      const room = half - head.length;
      head += chunk.slice(0, room);
      tail += chunk.slice(room);
      if (tail.length > 2 * half) tail = tail.slice(-half);
    },
    text() {
      const omitted = seen - 2 * half;
      const gap = omitted > 0 ? `\n[… ${omitted} ${omissionMark}\n` : "";
      return stripVTControlCharacters(head + gap + tail.slice(-half)).replaceAll("\r\n", "\n");
    },
  };
}
