import { createWriteStream, existsSync } from "node:fs";
import { mkdir, readdir, rename } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { fail, ok, type Result } from "../../../domain/problem";
import { makeStaging, removeStaging } from "../../../store/home/staging";
import { inHome } from "../../../store/paths";
import { quoted } from "../../../wording/count";
import { unpackBackup } from "./unpack-backup";

export type SentBackup = { name: string; open: () => AsyncIterable<Uint8Array> };

const namePattern = /^backup-\w{6}$/;

/** Unpacks and checks a backup, and keeps it until the owner has said whether to restore it. It takes the place of any other. */
export async function receiveBackup({ name, open }: SentBackup): Promise<Result> {
  let staging: string | undefined;
  try {
    staging = await makeStaging("restore");
    const [file, unpacked] = [path.join(staging, "sent.tar.gz"), path.join(staging, "unpacked")];
    await pipeline(open(), createWriteStream(file));
    await mkdir(unpacked, { mode: 0o700 });
    const checked = await unpackBackup(file, unpacked, quoted(name));
    if (!checked.ok) return checked;
    await dropReceivedBackup();
    await mkdir(inHome("incoming"), { recursive: true });
    return ok(await rename(unpacked, inHome("incoming", `backup-${staging.slice(-6)}`)));
  } catch (error) {
    return fail(
      "We could not take in that file.",
      "Nothing was changed. Check that the disk has room, then try again.",
      {
        details: String(error),
      },
    );
  } finally {
    if (staging) await removeStaging(staging);
  }
}

/** The name of the one that waits, if any does. */
export async function receivedBackup(): Promise<string | null> {
  return (await readdir(inHome("incoming")).catch(() => [])).find((name) => namePattern.test(name)) ?? null;
}

export function findReceived(name: string): string | null {
  return namePattern.test(name) && existsSync(inHome("incoming", name)) ? inHome("incoming", name) : null;
}

/** It is moved away first, so that half of one is never offered. */
export async function dropReceivedBackup(): Promise<void> {
  const name = await receivedBackup();
  if (!name) return;
  const staging = await makeStaging("restore");
  await rename(inHome("incoming", name), path.join(staging, name)).finally(() => removeStaging(staging));
}
