import { randomBytes } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { inHome } from "./paths";

/** What a signed-in browser holds. It is read on each use, so deleting its file signs every browser out at once. */
export function ownerSecret(): string {
  const file = inHome("owner-secret");
  return readSecret(file) ?? writeSecret(file);
}

function readSecret(file: string): string | null {
  try {
    const secret = readFileSync(file, "utf8");
    // An emptied file must not make an empty cookie valid.
    return /^[0-9a-f]{64}$/.test(secret) ? secret : null;
  } catch {
    return null;
  }
}

function writeSecret(file: string): string {
  const secret = randomBytes(32).toString("hex");
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, secret, { mode: 0o600 });
  renameSync(draft, file);
  return secret;
}
