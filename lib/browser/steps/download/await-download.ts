import { readFile, stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Download } from "playwright-core";
import { limits } from "../../../domain/goals/limits";
import { quoted } from "../../../wording/count";
import { nothingWasDownloaded } from "../../grammar/no-download";
import { wasTooLarge } from "../../proxy/limit-downloads";
import { type Miss, unchecked } from "../outcome";
import { whenCalm } from "../wait";
import type { PageWatch } from "../watch";

export type Downloaded = { ok: true; name: string; bytes: Buffer };

/** A page that has set a timer of up to this long may be about to begin one. */
const longestDelayMs = 10_000;
const longestDownloadMs = 30_000;

/** The newest download, once the page has gone still and the file is whole. */
export async function awaitDownload(watch: PageWatch): Promise<Downloaded | Miss> {
  const start = Date.now();
  const begun = await whenCalm(watch, async (calm) => {
    const { download } = watch.handedOver;
    if (calm !== "still") return null;
    if (download?.actions === watch.actions) return download.file;
    const isDue = watch.soonestTimer <= longestDelayMs && Date.now() - start < longestDelayMs + 1000;
    return isDue ? null : (download?.file ?? whyNone(watch));
  });
  if ("ok" in begun) return begun;
  // A newer download takes the place of this one, and its file is removed.
  const isReplaced = (): boolean => watch.handedOver.download?.file !== begun;
  const read = await readToEnd(watch, begun).catch((error) => (isReplaced() ? null : Promise.reject(error)));
  return read && !isReplaced() ? read : unchecked("The page began more downloads while we read the last one.");
}

function whyNone({ handedOver, unreached }: PageWatch): Miss {
  if (handedOver.window === "print") return unchecked("The page asked to print, and we cannot read what is printed.");
  if (handedOver.window === "save")
    return unchecked("The page asked where to save a file, in a window that we cannot use.");
  if (unreached) return unchecked(`No download began. The page could not reach ${quoted(unreached, 60)}.`);
  return unchecked(nothingWasDownloaded);
}

async function readToEnd(watch: PageWatch, download: Download): Promise<Downloaded | Miss> {
  const name = download.suggestedFilename();
  const subject = `The download ${quoted(name, 60)}`;
  const tooLarge = unchecked(`${subject} is too large to read. The most is ${limits.fileBytes / 1e6} MB.`);
  const ended = download.failure().then((failure) => (failure ? "broken" : "whole"));
  for (const start = Date.now(); Date.now() - start < longestDownloadMs; watch.heardAt = Date.now()) {
    const state = await Promise.race([ended, sleep(250, null, { ref: false })]);
    if (state === "broken")
      return (await wasTooLarge(watch.page.context().browser(), download))
        ? tooLarge
        : unchecked(`${subject} stopped before its end.`);
    if (state !== "whole") continue;
    const file = await download.path();
    return (await stat(file)).size > limits.fileBytes ? tooLarge : { ok: true, name, bytes: await readFile(file) };
  }
  await download.cancel();
  return unchecked(`${subject} had not ended after half a minute.`);
}
