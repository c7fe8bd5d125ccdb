const letter = String.raw`[\p{L}\p{N}]`;

/** An apostrophe (don't, members' area) does not end a text in single quotes. */
const insideSingle = String.raw`(?:[^'‘’\n]|(?<=${letter})['’](?=\p{L})|(?<=s)['’](?= ))`;

const paired = ['""', "“”", "„“", "«»", "「」", "``"].map(([open, close]) => `${open}[^${open}${close}\\n]*${close}`);

/** The source of a pattern (for the `u` flag) that matches one quoted text, with its quote marks. */
export const quotedPattern = `(?:${paired.join("|")}|(?<!${letter})['‘]${insideSingle}*?['’](?!${letter}))`;

export function withoutQuotes(text: string): string {
  return text.replace(new RegExp(quotedPattern, "gu"), " _ ");
}
