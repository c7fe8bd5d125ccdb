import { Parser } from "htmlparser2";
import iconv from "iconv-lite";
import { type FileWords, unreadable } from "./file-words";
import { readPdf } from "./pdf/read-pdf";
import { readOfficeFile } from "./read-office-file";

const unknown = unreadable("We can read text, PDF, Word and Excel files, and this is none of those.");

/** Goes by what the file holds. One that is not what its name says would not open for a person either. */
export async function readFileWords(name: string, bytes: Buffer): Promise<FileWords> {
  const start = bytes.toString("latin1", 0, 5);
  const damaged = unreadable("The file is damaged, or it is too large once unpacked.");
  try {
    if (start === "%PDF-") return readPdf(bytes);
    if (start.startsWith("PK\x03\x04")) return (await readOfficeFile(bytes)) ?? unknown;
  } catch {
    return damaged;
  }
  if (/\.(pdf|xlsx|docx)$/i.test(name)) return unreadable("It is not the kind of file that its name says.");
  const text = decode(bytes);
  if (text.includes("\0")) return unknown;
  if (/^\s*<(!doctype html|html|table)/i.test(text)) return { readings: [textOfMarkup(text)] };
  if (/\.[ct]sv$/i.test(name)) return { readings: [text, cellsOf(text)] };
  if (/\.(ics|vcf)$/i.test(name))
    return { readings: [text.replace(/\r?\n[ \t]|\\(?=[,;])/g, "").replaceAll("\\n", " ")] };
  if (/\.(xml|svg)$/i.test(name)) return { readings: [text, textOfMarkup(text)] };
  return { readings: /^\s*[[{]/.test(text) ? [text, withoutEscapes(text)] : [text] };
}

function decode(bytes: Buffer): string {
  if (/^(fffe|feff)$/.test(bytes.toString("hex", 0, 2))) return iconv.decode(bytes, "utf16");
  const text = iconv.decode(bytes, "utf8");
  return text.includes("\uFFFD") ? iconv.decode(bytes, "windows-1252") : text;
}

/** In “Ada,12,3” the 12 is no part of a decimal. */
function cellsOf(text: string): string {
  const [head = ""] = text.replace(/"[^"]*"/g, "").split("\n", 1);
  const [comma = ","] = [",", ";", "\t"].toSorted((a, b) => head.split(b).length - head.split(a).length);
  return text.replace(
    new RegExp(`"([^"]*(?:""[^"]*)*)"|${comma}`, "g"),
    (_, cell) => cell?.replaceAll('""', '"') ?? "\t",
  );
}

/** For JSON, which may write “é” as a number. */
function withoutEscapes(text: string): string {
  return text.replace(/\\(u[\da-fA-F]{4}|["\\/bfnrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
}

function textOfMarkup(markup: string): string {
  let [text, isCode] = ["", false];
  const part = (tag: string): void => {
    if (!/^(a|b|i|u|em|strong|span|tspan)$/.test(tag)) text += " ";
  };
  new Parser({
    onopentagname(tag) {
      isCode = /^(script|style)$/.test(tag);
      part(tag);
    },
    onclosetag(tag) {
      isCode = false;
      part(tag);
    },
    ontext(words) {
      if (!isCode) text += words;
    },
  }).end(markup);
  return text;
}
