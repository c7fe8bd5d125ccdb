import { createHash } from "node:crypto";

/** A short name for a fault. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}
