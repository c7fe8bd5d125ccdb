import { Transform } from "node:stream";
import { escapeRegExp } from "../../domain/escaping/escape-regexp";

/** Swaps each of some addresses for another, in a header or in a body of any length. */
export type Replacer = { inText: (text: string) => string; inStream: () => Transform };

/** The kinds of body that can name an address. */
export const holdsAddresses = /^text\/(html|css|javascript|x-component)|^application\/([\w.-]+\+)?(json|javascript)/;

export function replacerFor(swaps: Map<string, string>): Replacer {
  const wanted = [...swaps.keys()].sort((one, other) => other.length - one.length);
  const literals = wanted.map(escapeRegExp);
  // Port 300 is not the start of port 3000.
  const pattern = new RegExp(`(?:${literals.join("|") || "(?!)"})(?![\\w-])`, "g");
  const inText = (text: string): string => text.replace(pattern, (found) => swaps.get(found) ?? found);

  /** Where an address may begin that the next chunk completes. All before it goes out at once, so that a page can stream. */
  const openEnd = (text: string): number => {
    for (let at = Math.max(0, text.length - (wanted[0]?.length ?? 0)); at < text.length; at++) {
      const rest = text.slice(at);
      if (wanted.some((address) => address.startsWith(rest))) return at;
    }
    return text.length;
  };
  const inStream = (): Transform => {
    let held = "";
    // Addresses are ASCII, and latin1 gives every other byte back as it came.
    return new Transform({
      transform(chunk: Buffer, _, done) {
        const text = held + chunk.toString("latin1");
        let [ready, from, end] = ["", 0, openEnd(text)];
        for (const { 0: found, index } of text.matchAll(pattern)) {
          if (index + found.length > end) {
            end = Math.min(end, index);
            break;
          }
          ready += text.slice(from, index) + swaps.get(found);
          from = index + found.length;
        }
        held = text.slice(end);
        done(null, Buffer.from(ready + text.slice(from, end), "latin1"));
      },
      flush: (done) => done(null, Buffer.from(inText(held), "latin1")),
    });
  };
  return { inText, inStream };
}
