import { decodeText } from "../../wording/decode-text";
import { declaredEncoding, decodeExactly, encode, lackedBy, plainUtf8 } from "./text-encoding";

export type Saved = { bytes: Buffer } | { lacks: string; encoding: string };

/** `text` with the line ends, the encoding and the byte order mark of the file that it replaces. */
export function savedLike(file: string, old: Buffer | null, text: string): Saved {
  const oldText = old && decodeText(old);
  if (!old || oldText === null) return { bytes: Buffer.from(text) };
  const before = decodeExactly(file, old) ?? { text: oldText, encoding: plainUtf8 };
  const declared = declaredEncoding(file, text);
  const isConverted = declared && !before.encoding.hasMark && declared !== declaredEncoding(file, before.text);
  const encoding = isConverted ? { name: declared, hasMark: false } : before.encoding;
  const fitted = withLineEndsOf(before.text, text.replace(/^\uFEFF/, ""));
  const lacks = lackedBy(encoding, fitted);
  return lacks ? { lacks, encoding: encoding.name } : { bytes: encode(fitted, encoding) };
}

/** Models write plain line ends whatever a file has, so its text is edited in this form. */
export function withPlainLineEnds(text: string): string {
  return text.includes("\n") ? text.replaceAll("\r\n", "\n") : text.replaceAll("\r", "\n");
}

/** In a file that mixes them, a line that stays keeps its own, and a new one gets the commonest. */
function withLineEndsOf(old: string, text: string): string {
  if (!/[\r\n]/.test(old)) return text;
  const lines = withPlainLineEnds(text).split("\n");
  if (!old.includes("\n")) return lines.join("\r");
  const was = old.split("\n").slice(0, -1);
  const endOf = (line: string): string => (line.endsWith("\r") ? "\r\n" : "\n");
  const windowsLines = was.filter((line) => line.endsWith("\r")).length;
  const usual = windowsLines * 2 >= was.length ? "\r\n" : "\n";
  if (windowsLines === 0 || windowsLines === was.length) return lines.join(usual);

  const ends = new Map<string, string[]>();
  for (const line of was.toReversed()) {
    const bare = line.replace(/\r$/, "");
    ends
      .set(bare, ends.get(bare) ?? [])
      .get(bare)
      ?.push(endOf(line));
  }
  const last = lines.pop() ?? "";
  return lines.map((line) => line + (ends.get(line)?.pop() ?? usual)).join("") + last;
}
