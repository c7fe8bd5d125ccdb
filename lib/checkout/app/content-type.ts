import { createReadStream } from "node:fs";

const namesItsEncoding: Record<string, RegExp> = {
  "text/html": /<meta\s[^>]*charset\s*=/i,
  "text/css": /^@charset "/,
};

/** A plain host leaves the encoding to the file and the browser. Only UTF-8 that does not say so needs our word for it. */
export async function contentTypeOf(file: string, type: string): Promise<string> {
  if (!type.startsWith("text/")) return type;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let opening: string | undefined;
  try {
    for await (const chunk of createReadStream(file)) {
      const text = decoder.decode(chunk, { stream: true });
      opening ??= text;
    }
    decoder.decode();
  } catch {
    return type;
  }
  const head = (opening ?? "").replace(/<!--.*?-->|<script\b.*?<\/script|<body\b.*/gis, "");
  return namesItsEncoding[type]?.test(head) ? type : `${type}; charset=utf-8`;
}
