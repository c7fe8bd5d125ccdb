/** One word for `sh`, whatever is in it. */
export function shellQuoted(word: string): string {
  if (word.includes("\0")) throw new Error("An argument cannot hold a NUL");
  return `'${word.replaceAll("'", "'\\''")}'`;
}
