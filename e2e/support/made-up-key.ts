import { createHash } from "node:crypto";

/** It has the shape of a SendGrid key, and is made here so that none stands in our code. */
export function madeUpKey(seed: string | number): string {
  const letters = createHash("sha512").update(String(seed)).digest("base64").replace(/\W/g, "");
  return `SG.${letters.slice(0, 22)}.${letters.slice(22, 65)}`;
}
