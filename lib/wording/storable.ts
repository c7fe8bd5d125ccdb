/** A NUL or half an emoji does not read back from the database as it was written, and may take the rest of the text with it. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, "\uFFFD");
}
