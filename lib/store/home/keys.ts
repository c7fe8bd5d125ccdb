import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import type { ModelConnection } from "../../domain/builders/builder";
import { inHome } from "../paths";

/** A key is `saved` once it has passed the connection test; until then it cannot replace one that works. */
export type KeySlot = "saved" | "on-trial";

export async function readKey(connection: ModelConnection, slot: KeySlot = "saved"): Promise<string | undefined> {
  const file = keyFile(connection, slot);
  return existsSync(file) ? readFile(file, "utf8") : undefined;
}

/** Keys stay out of the database, in files that only the owner can read. Undefined removes the key. */
export async function writeKey(connection: ModelConnection, slot: KeySlot, key: string | undefined): Promise<void> {
  if (key === undefined) return rm(keyFile(connection, slot), { force: true });
  await mkdir(inHome("keys"), { recursive: true, mode: 0o700 });
  await writeFile(keyFile(connection, slot), key, { mode: 0o600 });
}

/** Named after the address, so that a key is never sent to any other. */
export function keyFile({ provider, baseUrl }: ModelConnection, slot: KeySlot): string {
  const address = createHash("sha256")
    .update(baseUrl ?? "")
    .digest("hex")
    .slice(0, 16);
  return inHome("keys", `${provider}-${address}.${slot}`);
}
