import { createWriteStream } from "node:fs";
import { mkdir, symlink } from "node:fs/promises";
import path from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import type { ZipFile } from "yauzl";
import { limits } from "../../../../domain/goals/limits";
import { ok, type Result } from "../../../../domain/problem";
import { zipRefusals } from "../../../../wording/projects/zip-refusals";
import type { Member } from "./list-zip";

/** Folders first and links last, so that nothing is ever written through a link. It throws where the zip is damaged. */
export async function writeMembers(zip: ZipFile, members: Member[], folder: string): Promise<Result> {
  const parents = new Set(members.map(({ file }) => path.dirname(path.join(folder, file))));
  for (const parent of parents) await mkdir(parent, { recursive: true });

  for (const member of members.filter(({ kind }) => kind !== "link")) {
    const mode = member.kind === "program" ? 0o755 : 0o644;
    await pipeline(contentOf(zip, member), createWriteStream(path.join(folder, member.file), { mode }));
  }
  for (const member of members.filter(({ kind }) => kind === "link")) {
    if (member.entry.uncompressedSize > limits.pathCharacters) return zipRefusals.damaged;
    // With `..` only at its start, a link cannot climb out by way of another one.
    const target = path.normalize((await text(contentOf(zip, member))).normalize("NFC"));
    const climbsOut = path.join(path.dirname(member.file), target).split(path.sep)[0] === "..";
    if (climbsOut || path.isAbsolute(target)) return zipRefusals.leadsOut(member.file);
    await symlink(target, path.join(folder, member.file));
  }
  return ok();
}

/** yauzl checks a file's size, and leaves its checksum to us. */
async function* contentOf(zip: ZipFile, { entry, file }: Member): AsyncGenerator<Buffer> {
  let sum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    sum = crc32(chunk, sum);
    yield chunk;
  }
  if (sum !== entry.crc32) throw new Error(`Wrong checksum for ${file}`);
}
