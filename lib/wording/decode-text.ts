/** What no text holds many of: control characters, and bytes that make no character. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const oddCharacters = /[\0-\x08\x0e-\x1a\x1c-\x1f\uFFFD]+/g;

const utf16Marks: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** For a file that is known to be text: UTF-8, or the UTF-16 that PowerShell writes. The byte order mark is dropped. */
export function decodeByMark(bytes: Buffer): string {
  return new TextDecoder(utf16Marks[bytes.toString("hex", 0, 2)] ?? "utf-8").decode(bytes);
}

/** A file's words, however it was saved. Null when it is not text. */
export function decodeText(bytes: Buffer): string | null {
  if (!bytes.includes(0)) return new TextDecoder().decode(bytes);
  const text = fromUtf16(bytes.toString("latin1"), bytes);
  return text.replace(oddCharacters, "").length >= text.length * 0.95 ? text : null;
}

/** PowerShell writes UTF-16, also where it adds lines to a file that is UTF-8. A lone zero byte stays as it is. */
function fromUtf16(raw: string, bytes: Buffer): string {
  // Plain text in such a file would be read as Chinese, and a key in it would go unseen.
  if (bytes.toString("hex", 0, 2) in utf16Marks && !/[ -~]{24}/.test(raw)) return decodeByMark(bytes);
  const narrowed = raw.replace(/(?:\xff\xfe|\xfe\xff\0)?(?:[\t\n\r -~]\0){4,4096}/g, (run) =>
    run.replace(/[\0\xfe\xff]/g, ""),
  );
  return new TextDecoder().decode(Buffer.from(narrowed, "latin1"));
}
