import { Transform } from "node:stream";

/** Swaps each of some addresses for another, in a header or in a body of any length. */
export type Replacer = { inText: (text: string) => string; inStream: () => Transform };

export function replacerFor(swaps: Map<string, string>): Replacer {
  const wanted = [...swaps.keys()].sort((one, other) => other.length - one.length);
  const literals = wanted.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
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
    const swapped = (text: string): Buffer => Buffer.from(inText(text), "latin1");
    return new Transform({
      transform(chunk: Buffer, _, done) {
        const text = held + chunk.toString("latin1");
        const end = openEnd(text);
        held = text.slice(end);
        done(null, swapped(text.slice(0, end)));
      },
      flush: (done) => done(null, swapped(held)),
    });
  };
  return { inText, inStream };
}
