import { stripVTControlCharacters } from "node:util";

/** What moves the cursor, starts an escape sequence, or turns the direction of the text round. */
const steering = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Names and findings come from the project, and must not steer the terminal. Line ends stay. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll("\r\n", "\n").replaceAll("\t", "  ").replace(steering, "\uFFFD");
}

export function printableLine(text: string): string {
  return printable(text).replaceAll("\n", " ");
}

/** The same value once parsed. JSON itself escapes only some of those characters. */
export function printableJson(value: object): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, 2).replace(steering, escaped);
}
