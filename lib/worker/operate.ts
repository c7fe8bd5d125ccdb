import { setTimeout } from "node:timers/promises";
import { takeBack } from "../release/hosts/folder/swap";
import { queueNotices, sendNextNotice } from "../release/notices/send-notices";
import { runRelease } from "../release/run-release";
import { readPulse } from "../store/database/database";
import { listReleasesUnderWay } from "../store/live/releases";
import { listServedFolders } from "../store/live/served-folders";
import { runTriggers } from "./run-triggers";
import { startEachOnce } from "./start-each-once";

/** Slack takes one message a second. */
const beatMs = 1000;
/** A change is dated when it is written, and seen only once it is committed. */
const overlapMs = 60_000;

/** All that follows a goal, until `shutdown`: releases, triggers and notices. None of them waits for another. */
export async function operate(shutdown: AbortSignal, report: (error: unknown) => void): Promise<void> {
  const releases = startEachOnce((id) => runRelease(id, shutdown), report);
  let told = { pulse: -1, at: new Date(0) };

  const startReleases = async (): Promise<void> => releases.start(await listReleasesUnderWay());
  const tellOwner = async (): Promise<void> => {
    const now = { pulse: await readPulse(), at: new Date(Date.now() - overlapMs) };
    if (now.pulse !== told.pulse) await queueNotices(told.at);
    told = now;
    await sendNextNotice(new Date());
  };
  const keepAt = async (chore: () => Promise<void>): Promise<void> => {
    while (!shutdown.aborted) {
      await chore().catch(report);
      await setTimeout(beatMs, undefined, { signal: shutdown }).catch(() => {
        // Only the shutdown cuts the wait short.
      });
    }
  };
  for (const { path, swap } of await listServedFolders().catch(() => [])) if (swap) await takeBack(path).catch(report);
  await Promise.all([startReleases, () => runTriggers(new Date()), tellOwner].map(keepAt));
  await releases.ended();
}
