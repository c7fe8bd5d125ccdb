// Each of these changes one entry and leaves the rest of the file, comments included, as it was.
import type { PackageRequest } from "./read-request";

export function withRequirementLine(text: string, { name, extras }: PackageRequest, range: string): string {
  const existing = new RegExp(`^${spellings(name)}(\\[[^\\]]*\\])?(?![\\w.-])[^;#\\n]*?(?= *([;#]|$))`, "im");
  if (existing.test(text)) return text.replace(existing, (_, old = "") => name + (extras || old) + range);
  return `${text}${text && !text.endsWith("\n") ? "\n" : ""}${name}${extras}${range}\n`;
}

export function withArrayItem(
  text: string,
  heading: string,
  key: string,
  { name, extras }: PackageRequest,
  range: string,
): string {
  return inTable(text, heading, (body) => {
    const array = new RegExp(`^(${key} *= *\\[)((?:"[^"\\n]*"|'[^'\\n]*'|#.*\\n|[^\\]"'#])*)`, "m");
    const item = `"${name}${extras}${range}"`;
    if (!array.test(body)) return body.replace(/\n*$/, (end) => `\n${key} = [${item}]${end || "\n"}`);
    return body.replace(array, (_, opening: string, items: string) => {
      const existing = new RegExp(`^([^#\\n]*?)(["'])${spellings(name)}(\\[[^\\]]*\\])?(?![\\w.-])[^;"']*`, "im");
      if (existing.test(items))
        return (
          opening +
          items.replace(existing, (_, before, quote, old = "") => before + quote + name + (extras || old) + range)
        );
      const indent = /\n[ \t]+(?=\S)/.exec(items)?.[0];
      return opening + (indent ? `${indent}${item},` : items.trim() ? `${item}, ` : item) + items;
    });
  });
}

export function withKey(text: string, heading: string, { name, extras }: PackageRequest, range: string): string {
  const listed = JSON.stringify(extras.slice(1, -1).split(","));
  const line = `${name} = ${extras ? `{ version = "${range}", extras = ${listed} }` : `"${range}"`}`;
  const existing = new RegExp(`^"?${spellings(name)}"? *=.*`, "im");
  return inTable(text, heading, (body) =>
    existing.test(body) ? body.replace(existing, line) : body.replace(/\n*$/, (end) => `\n${line}${end || "\n"}`),
  );
}

/** `edit` is given all that follows the heading, which is added if it is missing. */
function inTable(text: string, heading: string, edit: (body: string) => string): string {
  const start = new RegExp(`^\\[${heading.replaceAll(".", "\\.")}\\].*`, "m").exec(text);
  if (!start) return `${text.trimEnd()}\n\n[${heading}]${edit("\n")}`;
  const from = start.index + start[0].length;
  const length = text.slice(from).search(/^\[/m);
  const to = length < 0 ? text.length : from + length;
  return text.slice(0, from) + edit(text.slice(from, to)) + text.slice(to);
}

function spellings(name: string): string {
  return name.replaceAll("-", "[-_.]+");
}
