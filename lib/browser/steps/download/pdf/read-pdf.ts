import { type FileWords, unreadable } from "../file-words";
import { type PdfFont, readPdfFont, unknownLetter } from "./pdf-font";
import { type PdfObjects, readPdfObjects } from "./pdf-objects";
import { readDrawing } from "./read-drawing";

const deepest = 8;

/** Reads the PDF files that apps make. Whatever we cannot turn into letters is said, and never passed over. */
export function readPdf(bytes: Buffer): FileWords {
  const file = bytes.toString("latin1");
  if (/\/Encrypt\s*(\d|<<)/.test(file)) return unreadable("The file is locked.");
  const objects = readPdfObjects(file);
  const { all, entryOf, follow, streamOf } = objects;
  const fonts = new Map<string, PdfFont>();
  let hasPicture = false;

  function wordsOf(drawing: string | null, resources: string, depth: number): string {
    if (drawing === null || depth > deepest) return unknownLetter;
    const named = (kind: string, name: string): string => entryOf(entryOf(resources, kind), name);
    return readDrawing(drawing, {
      fontNamed(name) {
        const source = named("Font", name);
        const font = fonts.get(source) ?? readPdfFont(objects, source);
        fonts.set(source, font);
        return source === "" ? null : font;
      },
      wordsOfInsert(name) {
        const insert = named("XObject", name);
        if (entryOf(insert, "Subtype") === "/Form")
          return wordsOf(streamOf(insert), entryOf(insert, "Resources") || resources, depth + 1);
        hasPicture = true;
        return "";
      },
    });
  }

  const pages = [...all.values()].filter((object) => entryOf(object, "Type") === "/Page");
  const texts = pages.map((page) => {
    const contents = entryOf(page, "Contents");
    const parts = contents.startsWith("[") ? (contents.match(/\d+\s+\d+\s+R/g) ?? []).map(follow) : [contents];
    const drawings = parts.filter(Boolean).map(streamOf);
    return wordsOf(drawings.includes(null) ? null : drawings.join("\n"), resourcesOf(objects, page), 0);
  });
  const text = texts.join("\n");
  const hasForm = [...all.values()].some((object) => entryOf(object, "Subtype") === "/Widget");
  if (pages.length === 0 || hasForm || text.includes(unknownLetter))
    return { readings: [text], unread: "Some of its words are stored in a way that we cannot read." };
  const unread = hasPicture ? "It holds a picture, which may have words in it." : undefined;
  return { readings: [text], unread, hasGuessedSpaces: true };
}

/** A page may leave them to a group that it is in. */
function resourcesOf({ entryOf }: PdfObjects, page: string): string {
  let holder = page;
  for (let depth = 0; depth < deepest && !entryOf(holder, "Resources"); depth++) holder = entryOf(holder, "Parent");
  return entryOf(holder, "Resources");
}
