import { limits } from "../../domain/goals/limits";
import type { Picture } from "../../domain/picture";
import { fail, ok, type Result } from "../../domain/problem";

export const pictureLimitWords = `${limits.pictureBytes / 1_000_000} MB`;

/** Needs only the size, so that a browser can refuse a file before it sends a byte. */
export function checkPictureSize(bytes: number): Result {
  if (bytes === 0) return fail("That file is empty.", "Choose a picture that opens on this computer.");
  if (bytes <= limits.pictureBytes) return ok();
  return fail(
    `That picture is larger than ${pictureLimitWords}.`,
    "Choose a smaller one, or take a screenshot of just the part that matters.",
  );
}

const signatures: [Picture["mediaType"], RegExp][] = [
  ["image/png", /^89504e470d0a1a0a.{8}49484452/],
  ["image/jpeg", /^ffd8ff/],
  ["image/webp", /^52494646.{8}57454250/],
];

/** Told by what is in the file, whatever it is called. */
export function checkPicture(bytes: Uint8Array): Result<Picture> {
  const size = checkPictureSize(bytes.length);
  if (!size.ok) return size;
  const start = Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const mediaType = signatures.find(([, signature]) => signature.test(start))?.[0];
  if (mediaType) return ok({ mediaType, shot: null, base64: Buffer.from(bytes).toString("base64") });
  return fail("That file is not a PNG, JPEG or WebP picture.", "Open it, take a screenshot of it, and choose that.");
}
