import { inflateSync } from "node:zlib";
import { mostUnpackedBytes } from "../file-words";

/** A PDF's numbered objects. Text has one character for each byte. */
export type PdfObjects = {
  all: Map<string, string>;
  /** The value of `key` in a dictionary, with a reference followed. Empty when there is none. */
  entryOf: (dictionary: string, key: string) => string;
  follow: (value: string) => string;
  /** Unpacked. Null when it is packed in a way that we do not know. */
  streamOf: (object: string) => string | null;
};

export function readPdfObjects(file: string): PdfObjects {
  const all = new Map<string, string>();
  let room = mostUnpackedBytes;
  const follow = (value: string): string => all.get(/^(\d+)\s+\d+\s+R/.exec(value)?.[1] ?? "") ?? value;

  function entryOf(object: string, key: string): string {
    const [dictionary = ""] = object.split(/\bstream\r?\n/, 1);
    const found = new RegExp(`/${key.replace(/\W/g, "\\$&")}(?![\\w+.-])\\s*`).exec(dictionary);
    const rest = found ? dictionary.slice(found.index + found[0].length) : "";
    if (!/^(<<|\[)/.test(rest)) return follow(/^(\d+\s+\d+\s+R\b|\/?[^\s/<>[\]]*)/.exec(rest)?.[0] ?? "");
    let depth = 0;
    for (const { 0: mark, index } of rest.matchAll(/<<|>>|[[\]]/g)) {
      depth += mark === "<<" || mark === "[" ? 1 : -1;
      if (depth === 0) return rest.slice(0, index + mark.length);
    }
    return "";
  }

  function streamOf(object: string): string | null {
    const start = /\bstream\r?\n/.exec(object);
    if (!start) return null;
    let data = object.slice(start.index + start[0].length, object.lastIndexOf("endstream"));
    for (const filter of entryOf(object, "Filter").match(/\w+/g) ?? []) {
      if (filter === "ASCII85Decode") data = fromBase85(data);
      else if (filter !== "FlateDecode") return null;
      else data = inflateSync(Buffer.from(data, "latin1"), { maxOutputLength: room }).toString("latin1");
    }
    // A file may use one stream many times over.
    room -= data.length + 1000;
    if (room <= 0) throw new Error("too large");
    return data;
  }

  for (const text of file.split("endobj")) {
    const start = /(?<!\d)(\d{1,9})\s\d{1,5}\s+obj\s*/.exec(text);
    if (!start) continue;
    const object = text.slice(start.index + start[0].length);
    all.set(start[1] ?? "", object);
    if (entryOf(object, "Type") !== "/ObjStm") continue;
    const [packed, first] = [streamOf(object) ?? "", Number(entryOf(object, "First"))];
    const places = [...packed.slice(0, first).matchAll(/(\d{1,9})\s+(\d+)/g)];
    for (const [index, [, id = "", at]] of places.entries())
      all.set(id, packed.slice(first + Number(at), first + Number(places[index + 1]?.[2] ?? packed.length)).trim());
  }
  return { all, entryOf, follow, streamOf };
}

function fromBase85(text: string): string {
  const digits = text.replace(/~>.*|\s/gs, "").replace(/z/g, "!!!!!");
  return digits.replace(/.{1,5}/g, (group) => {
    const value = [...group.padEnd(5, "u")].reduce((sum, digit) => sum * 85 + digit.charCodeAt(0) - 33, 0);
    return String.fromCharCode(...[24, 16, 8, 0].map((shift) => (value >>> shift) & 255)).slice(0, group.length - 1);
  });
}
