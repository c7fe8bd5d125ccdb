import { randomBytes } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { inHome } from "../paths";

const bytes = 48;

/** What every key and pass is made from. It is read on each use, so deleting its file signs every browser out at once. */
export function ownerSecret(): string {
  const file = inHome("owner-secret");
  return readSecret(file) ?? writeSecret(file);
}

function readSecret(file: string): string | null {
  try {
    const secret = readFileSync(file, "utf8");
    // An emptied file is no secret. Nor is the shorter one of 0.1.0, which browsers sent to other servers as a cookie.
    return /^[0-9a-f]+$/.test(secret) && secret.length === bytes * 2 ? secret : null;
  } catch {
    return null;
  }
}

function writeSecret(file: string): string {
  const secret = randomBytes(bytes).toString("hex");
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, secret, { mode: 0o600 });
  renameSync(draft, file);
  return secret;
}
