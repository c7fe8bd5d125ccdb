import { createReadStream, type Stats } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { isDeepStrictEqual, stripVTControlCharacters } from "node:util";
import { limits } from "../../domain/goals/limits";
import type { Lookout } from "../../domain/live/live-problem";
import { fail, ok, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { transact } from "../../store/database/database";
import { countLoss } from "../../store/home/losses";
import { recordSightings } from "../../store/live/live-problems";
import { readLookout, updateLookout } from "../../store/live/lookouts";
import { readLog } from "../../wording/live/read-log";

type Place = Lookout["log"];
/** `isClosed`: nothing more will be written to it. */
type LogFile = { file: string; identity: string; size: number; isClosed: boolean };

/** Read and recorded at a time, so that a large log neither fills the memory nor holds the database. */
const stretchBytes = 2_000_000;

const cannotRead = (details: string): Result =>
  fail("We cannot read your log file.", "Check its name and place in the settings of your live site.", { details });

/** Records the errors that the log has gained since it was last read. What it cannot read is counted. */
export async function observeLog({ id, live: { logFile } }: Project): Promise<Result> {
  if (!logFile) return ok();
  try {
    const found = await stat(logFile);
    if (!found.isFile()) return cannotRead(`${logFile} is not a file.`);
    const identityOf = ({ ino }: Stats): string => `${logFile} ${ino}`;
    const { log } = await readLookout(id);
    const isSameFile = log?.identity === identityOf(found) && log.offset <= found.size;
    if (log?.identity.startsWith(`${logFile} `) && !isSameFile) {
      const rotated = await findRotated(
        logFile,
        (each) => identityOf(each) === log.identity && each.size >= log.offset,
      );
      if (rotated) await readOn(id, { ...rotated, identity: log.identity, isClosed: true });
      else await countLoss(id, "log-restarts", 1);
    }
    return await readOn(id, { file: logFile, identity: identityOf(found), size: found.size, isClosed: false });
  } catch (error) {
    return cannotRead(String(error));
  }
}

/** A log that was rotated goes on under a like name, such as `app.log.1`. */
async function findRotated(
  logFile: string,
  isIt: (found: Stats) => boolean,
): Promise<{ file: string; size: number } | null> {
  const { dir, name } = path.parse(logFile);
  for (const sibling of (await readdir(dir)).filter((each) => each.startsWith(name))) {
    const found = await stat(path.join(dir, sibling)).catch(() => null);
    if (found?.isFile() && isIt(found)) return { file: path.join(dir, sibling), size: found.size };
  }
  return null;
}

async function readOn(projectId: string, { file, identity, size, isClosed }: LogFile): Promise<Result> {
  let place: Place = (await readLookout(projectId)).log;
  let from = place?.identity === identity && place.offset <= size ? place.offset : 0;
  if (from === size) return ok(await updateLookout(projectId, { log: { identity, offset: size } }));
  for (let isLast = false; !isLast; ) {
    const start = Math.max(from, size - limits.logBytes);
    isLast = start + stretchBytes >= size;
    const bytes = await buffer(createReadStream(file, { start, end: Math.min(size, start + stretchBytes) - 1 }));
    if (bytes.subarray(0, 200).filter((byte) => byte === 0).length > 20 && bytes[0] !== 0)
      return fail("Your log file is not plain UTF-8 text.", "Have your server write it as UTF-8.");
    // At the end, a line that is still being written waits for the next look.
    const length = isLast ? (isClosed ? bytes.length : bytes.lastIndexOf("\n") + 1) : wholeEntriesIn(bytes);
    const sightings = readLog(stripVTControlCharacters(new TextDecoder().decode(bytes.subarray(0, length))));
    const next = { identity, offset: start + length };
    const isOurs = await transact(async () => {
      if (!isDeepStrictEqual((await readLookout(projectId)).log, place)) return false;
      await recordSightings(projectId, sightings);
      await countLoss(projectId, "log-kilobytes-unread", Math.ceil((start - from) / 1000));
      await updateLookout(projectId, { log: next });
      return true;
    });
    // Another reader got here first.
    if (!isOurs) break;
    [place, from] = [next, next.offset];
  }
  return ok();
}

/** Up to the last line that is not indented, so that a stack trace stays with its error. */
function wholeEntriesIn(bytes: Buffer): number {
  for (let end = bytes.lastIndexOf("\n", -2); end > 0; end = bytes.lastIndexOf("\n", end - 1))
    if (!/\s/.test(bytes.toString("latin1", end + 1, end + 2))) return end + 1;
  return bytes.length;
}
