import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { limits } from "../../../domain/goals/limits";
import { ok, type Result, unexpected } from "../../../domain/problem";
import { inHome } from "../../../store/paths";
import { zipRefusals } from "../../../wording/projects/zip-refusals";

/** `size` is what the sender says, so that too much can be refused unread. */
export type SentZip = { name: string; size: number; open: () => AsyncIterable<Uint8Array> };
export type ReceivedZip = { file: string; sha256: string; scratch: string };

const abandonedAfterMs = 24 * 60 * 60_000;

/** Holds a zip file in a scratch folder of the home for as long as `use` takes. Nothing is left there afterwards. */
export async function withReceivedZip<Value>(
  sent: SentZip,
  use: (zip: ReceivedZip) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  if (sent.size > limits.zipBytes) return zipRefusals.tooLarge;
  let scratch: string | undefined;
  try {
    scratch = await makeScratch();
    const file = path.join(scratch, "app.zip");
    const sha256 = await save(sent, file);
    return sha256.ok ? await use({ file, sha256: sha256.value, scratch }) : sha256;
  } catch (error) {
    const { code, path: where } = error as NodeJS.ErrnoException;
    if (code === "EACCES" && where?.endsWith(sent.name)) return zipRefusals.unreadable;
    return /ENOSPC|No space left/.test(String(error)) ? zipRefusals.noRoom : unexpected(error);
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true });
  }
}

async function save({ open }: SentZip, file: string): Promise<Result<string>> {
  const hash = createHash("sha256");
  let bytes = 0;
  await pipeline(async function* () {
    for await (const chunk of open()) {
      bytes += chunk.length;
      if (bytes > limits.zipBytes) return;
      hash.update(chunk);
      yield chunk;
    }
  }, createWriteStream(file));
  if (bytes === 0) return zipRefusals.empty;
  return bytes > limits.zipBytes ? zipRefusals.tooLarge : ok(hash.digest("hex"));
}

/** It also clears away what a process that was killed has left. */
async function makeScratch(): Promise<string> {
  const incoming = inHome("incoming");
  await mkdir(incoming, { recursive: true });
  for (const name of await readdir(incoming)) {
    const left = await stat(path.join(incoming, name)).catch(() => null);
    if (left && Date.now() - left.mtimeMs > abandonedAfterMs)
      await rm(path.join(incoming, name), { recursive: true, force: true });
  }
  return mkdtemp(path.join(incoming, "zip-"));
}
