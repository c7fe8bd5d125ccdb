import { isAscii, isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** `hasMark`: the file opens with a byte order mark. */
export type Encoding = { name: string; hasMark: boolean };

export const plainUtf8: Encoding = { name: "utf-8", hasMark: false };

const marks = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

/** Where each kind of file names its own encoding. */
const declarations: [names: RegExp, declaration: RegExp][] = [
  [/\.(x?html?|php)$/i, /<meta[^>]+charset\s*=\s*["']?([\w-]+)/i],
  [/\.css$/i, /^@charset "([\w-]+)"/],
  [/\.(py|rb)$/i, /^(?:.*\r?\n)?\s*#.*?coding[:=]\s*([\w-]+)/],
  [/\.(xml|svg)$/i, /^<\?xml[^>]+encoding=["']([\w-]+)/],
];

/** Null when it names none that we can write. */
export function declaredEncoding(file: string, text: string): string | null {
  const label = declarations.find(([names]) => names.test(file))?.[1].exec(text.slice(0, 4096))?.[1];
  if (!label || /^(us-)?ascii$/i.test(label) || !iconv.encodingExists(label)) return null;
  // As browsers read these labels. A file that is really UTF-16 has a mark.
  if (/^utf/i.test(label)) return "utf-8";
  return /^(iso-?8859-?1|latin-?1)$/i.test(label) && !/\.(py|rb)$/i.test(file) ? "windows-1252" : label.toLowerCase();
}

/** The text without its mark. Null unless writing it back would give the very same bytes. */
export function decodeExactly(file: string, bytes: Buffer): { text: string; encoding: Encoding } | null {
  const encoding = encodingOf(file, bytes);
  const text = iconv.decode(bytes, encoding.name);
  return encode(text, encoding).equals(bytes) ? { text, encoding } : null;
}

export function encode(text: string, { name, hasMark }: Encoding): Buffer {
  return iconv.encode(text, name, { addBOM: hasMark });
}

/** The first character that this encoding cannot hold. */
export function lackedBy({ name }: Encoding, text: string): string | undefined {
  if (name.startsWith("utf")) return undefined;
  const isLost = (character: string): boolean =>
    character === "\uFFFD" || iconv.decode(iconv.encode(character, name), name) !== character;
  return [...new Set(text)].find(isLost);
}

function encodingOf(file: string, bytes: Buffer): Encoding {
  const marked = Object.entries(marks).find(([mark]) => bytes.toString("hex", 0, 3).startsWith(mark));
  if (marked) return { name: marked[1], hasMark: true };
  const declared = declaredEncoding(file, bytes.toString("latin1", 0, 4096));
  if (isUtf8(bytes) && !(declared && isAscii(bytes))) return plainUtf8;
  // With any sound UTF-8 beyond ASCII, it is UTF-8 with a stray byte.
  const guess = /[^\0-\x7f\uFFFD]/.test(bytes.toString()) ? "utf-8" : "windows-1252";
  return { name: declared ?? guess, hasMark: false };
}
