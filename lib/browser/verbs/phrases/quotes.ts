const doubles = '"“”„‟«»「」『』＂';
const singles = "'‘’‚‛`";

/** Each way in which `text` can begin with a phrase in quotes, the shortest first. */
export function quotedStarts(text: string): { inside: string; rest: string }[] {
  const marks = [doubles, singles].find((family) => text !== "" && family.includes(text.charAt(0)));
  if (!marks) return [];
  return text.split("").flatMap((character, at) => {
    const closes = at > 0 && marks.includes(character) && /^$|^[\s,]/.test(text.slice(at + 1));
    return closes ? [{ inside: text.slice(1, at), rest: text.slice(at + 1).replace(/^[\s,]+/, "") }] : [];
  });
}

/** What is between the quotes, when they go round the whole of `text`. */
export function insideQuotes(text: string): string | null {
  return quotedStarts(text).find(({ rest }) => rest === "")?.inside ?? null;
}

/** Whether a quote is opened and not closed. An apostrophe or an inch mark opens nothing. */
export function hasOpenQuote(text: string): boolean {
  const straight = straighten(text).replace(/\d"/g, (inch, at: number, all: string) =>
    all.slice(0, at).includes('"') ? inch : "",
  );
  return (
    straight.split('"').length % 2 === 0 || /(^|\s)'(?!\d)(?:[^']|'(?=\p{L}))*$/u.test(straight.replace(/"[^"]*"/g, ""))
  );
}

/** A name as it is kept: straight quotes, single spaces and no full stop. */
export function tidyName(text: string): string {
  const name = straighten(text).replace(/\s+/g, " ").trim();
  return name.replace(/[.。\s]+$/, "") || name;
}

function straighten(text: string): string {
  return text.replace(/[“”„‟«»「」『』＂]/g, '"').replace(/[‘’‚‛]/g, "'");
}
