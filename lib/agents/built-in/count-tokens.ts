/** Fewer than text usually has, so that the count errs high. Bytes, since other scripts take more tokens than English. */
const bytesPerToken = 3;
const tokensPerPicture = 2000;

/** Our own rough count of what a model would read or has written. */
export function countTokens(content: unknown): number {
  let pictures = 0;
  const text = JSON.stringify(content, (_, part) => {
    if (part?.type !== "image") return part;
    pictures++;
    return null;
  });
  return Math.ceil(Buffer.byteLength(text) / bytesPerToken) + pictures * tokensPerPicture;
}
