export type Markup = { markup: string };

type Part = string | Markup | Markup[] | false | null;

/** A template that escapes every string put into it, so that forgetting to is not possible. */
export function html(fixed: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: String.raw({ raw: fixed }, ...parts.map(toMarkup)) };
}

function toMarkup(part: Part): string {
  if (!part) return "";
  if (typeof part === "string") return part.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return Array.isArray(part) ? part.map(toMarkup).join("") : part.markup;
}
