import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { limits } from "../../model/limits";
import { fail, ok, type Result } from "../../model/problem";
import type { Project } from "../../model/project";
import { transact } from "../../store/database";
import { recordSightings } from "../../store/live-problems";
import { readLookout, updateLookout } from "../../store/lookouts";
import { readLog } from "../../words/live/read-log";

const cannotRead = (details: string): Result =>
  fail("We cannot read your log file.", "Check its name and place in the settings of your live site.", { details });

/** Records the errors that the log has gained since it was last read. Of more than the limit, only the newest are read. */
export async function observeLog({ id, live: { logFile } }: Project): Promise<Result> {
  if (!logFile) return ok();
  try {
    const found = await stat(logFile);
    if (!found.isFile()) return cannotRead(`${logFile} is not a file.`);
    const { log } = await readLookout(id);
    const identity = `${logFile} ${found.ino}`;
    // A log that was rotated or emptied is read from its start.
    const from = log?.identity === identity && log.offset <= found.size ? log.offset : 0;
    const start = Math.max(from, found.size - limits.logBytes);
    if (start === found.size) return ok(await updateLookout(id, { log: { identity, offset: start } }));
    const bytes = await buffer(createReadStream(logFile, { start, end: found.size - 1 }));
    if (bytes.subarray(0, 200).filter((byte) => byte === 0).length > 20 && bytes[0] !== 0)
      return fail("Your log file is not plain UTF-8 text.", "Have your server write it as UTF-8.");
    // A line that is still being written waits for the next look.
    const whole = bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
    const sightings = readLog(stripVTControlCharacters(new TextDecoder().decode(whole)));
    await transact(async () => {
      // Another reader got here first.
      if ((await readLookout(id)).log?.offset !== log?.offset) return;
      await recordSightings(id, sightings);
      await updateLookout(id, { log: { identity, offset: start + whole.length } });
    });
    return ok();
  } catch (error) {
    return cannotRead(String(error));
  }
}
