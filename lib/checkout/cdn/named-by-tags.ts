const tag = /<(link|script|img|source|video|image|\w{0,20}Image|Script|Img)\s((?:=>|[^<>]){1,4000})>/gi;
const attribute = /([\w:-]{1,40})\s{0,5}=\s{0,5}(?:\{?\s{0,20}(["'`])(.{0,4000}?)\2(?!\s{0,20}\+)|([^\s"'`{]+))/gs;
const importMap = /<script[^<>]{0,200}importmap[^<>]{0,200}>([^<]{1,50000})/gi;
const loadingLink = /\b(stylesheet|preload|modulepreload|icon)\b/i;

/** What the tags in HTML, a template or JSX load, as written. */
export function namedByTags(text: string): string[] {
  const tags = [...text.matchAll(tag)].flatMap(([, name = "", inside = ""]) => {
    const pairs = [...inside.matchAll(attribute)].map(([, key = "", , quoted, bare]) => [
      key.toLowerCase(),
      (quoted ?? bare ?? "").trim(),
    ]);
    return loadedBy(name.toLowerCase(), Object.fromEntries(pairs));
  });
  // An entry that ends in a slash stands for every address below it.
  const mapped = [...text.matchAll(importMap)].flatMap(([, map = ""]) =>
    [...map.matchAll(/:\s*"([^"]*[^"/])"/g)].map(([, address = ""]) => address),
  );
  return [...tags, ...mapped];
}

function loadedBy(name: string, attributes: Record<string, string | undefined>): string[] {
  const { rel = "", as, href = "", src = "", srcset = "", poster = "" } = attributes;
  if (name === "link") return loadingLink.test(rel) && as !== "fetch" ? [href] : [];
  if (name === "video") return [poster];
  const choices = srcset.split(/\s+(?:[\d.]+[wx]\s*)?,?\s*/).map((choice) => choice.replace(/,$/, ""));
  // The `src` of a <source> is a film or a sound.
  return name === "source" ? choices : [src, href, ...choices];
}
