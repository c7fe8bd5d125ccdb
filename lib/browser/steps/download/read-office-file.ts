import { text as textOf } from "node:stream/consumers";
import { type Handler, Parser } from "htmlparser2";
import { fromBufferPromise } from "yauzl";
import { type FileWords, mostUnpackedBytes } from "./file-words";

const worded =
  /^(xl\/(sharedStrings|styles|worksheets\/[^/]+)|word\/(document|(header|footer)\d*|(foot|end)notes))\.xml$/;

/** Null for a zip file that is neither a Word nor an Excel file. */
export async function readOfficeFile(bytes: Buffer): Promise<FileWords | null> {
  const zip = await fromBufferPromise(bytes);
  const parts = new Map<string, string>();
  let [size, hasInserts] = [0, false];
  for await (const entry of zip.eachEntry()) {
    hasInserts ||= /^word\/.*\.(mht|html?)$|\/charts\//.test(entry.fileName);
    if (!worded.test(entry.fileName)) continue;
    // yauzl stops a file that turns out larger than it says.
    size += entry.uncompressedSize;
    if (size > mostUnpackedBytes) throw new Error("too large");
    parts.set(entry.fileName, await textOf(await zip.openReadStreamPromise(entry)));
  }
  if (parts.size === 0) return null;
  const words = parts.has("word/document.xml")
    ? { readings: [[...parts.values()].flatMap((xml) => textsIn(xml, "p")).join("\n")] }
    : readWorkbook(parts);
  return hasInserts ? { ...words, unread: "It holds a part that we cannot read, such as a chart." } : words;
}

function readWorkbook(parts: Map<string, string>): FileWords {
  const shared = textsIn(parts.get("xl/sharedStrings.xml") ?? "", "si");
  const formats = /<(?:\w+:)?cellXfs.*?cellXfs>/s.exec(parts.get("xl/styles.xml") ?? "")?.[0] ?? "";
  const words: FileWords = { readings: [] };
  if (/numFmtId="(?!(0|1|49)")/.test(formats))
    words.unreadFigures = "Its numbers or dates are shown in a form of their own.";
  let text = "";
  let cell = { type: "", value: "", hasFormula: false };
  let tag = "";
  for (const [name, xml] of parts) {
    if (!name.includes("/worksheets/")) continue;
    walk(xml, {
      onopentag(opened, { t = "" }) {
        tag = bare(opened);
        if (tag === "c") cell = { type: t, value: "", hasFormula: false };
        if (tag === "f") cell.hasFormula = true;
      },
      ontext(value) {
        if (tag === "v" || tag === "t") cell.value += value;
      },
      onclosetag(closed) {
        tag = "";
        if (bare(closed) === "row") text += "\n";
        if (bare(closed) !== "c") return;
        if (cell.hasFormula && cell.value === "")
          words.unread = "Some of its cells are worked out only when it is opened.";
        text += `${cell.type === "s" ? (shared[Number(cell.value)] ?? "") : cell.value}\t`;
      },
    });
  }
  return { ...words, readings: [text] };
}

/** The words of each `holder`, which may be split into runs at any letter. */
function textsIn(xml: string, holder: string): string[] {
  const texts: string[] = [];
  let [text, isInText] = ["", false];
  walk(xml, {
    onopentagname(tag) {
      isInText = bare(tag) === "t";
      if (/^(tab|br|rPh)$/.test(bare(tag))) text += " ";
    },
    ontext(words) {
      if (isInText) text += words;
    },
    onclosetag(tag) {
      isInText = false;
      if (bare(tag) !== holder) return;
      texts.push(text);
      text = "";
    },
  });
  return texts;
}

function walk(xml: string, handler: Partial<Handler>): void {
  new Parser(handler, { xmlMode: true }).end(xml);
}

function bare(tag: string): string {
  return tag.slice(tag.indexOf(":") + 1);
}
