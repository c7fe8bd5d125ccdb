/** Safe in a folder or branch name. Empty when the text has no Latin letters or digits. */
export function slug(text: string): string {
  const words =
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.slice(0, 6).join("-").slice(0, 40).replace(/-$/, "");
}
