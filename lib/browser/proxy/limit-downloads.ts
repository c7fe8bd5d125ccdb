import type { Browser, BrowserContext, Download } from "playwright-core";
import { limits } from "../../domain/goals/limits";

/** For each browser, the addresses of the downloads that we stopped. */
const guards = new WeakMap<Browser, Promise<Set<string>>>();

/** Keeps an app from filling the disk: only a visitor's newest download is kept, and one that grows too large is stopped. */
export async function limitDownloads(browser: Browser, context: BrowserContext): Promise<void> {
  let newest: Download | undefined;
  context.on("download", (download) => {
    const older = newest;
    newest = download;
    older
      ?.cancel()
      .then(() => older.delete())
      .catch(() => {
        // It left no file, or its visitor has gone.
      });
  });
  const guard = guards.get(browser) ?? guardSizes(browser);
  guards.set(browser, guard);
  await guard;
}

export async function wasTooLarge(browser: Browser | null, download: Download): Promise<boolean> {
  return (browser && (await guards.get(browser)))?.has(download.url()) ?? false;
}

/** Playwright does not tell how far a download has got. The browser does. */
async function guardSizes(browser: Browser): Promise<Set<string>> {
  const session = await browser.newBrowserCDPSession();
  const addresses = new Map<string, string>();
  const stopped = new Set<string>();
  const stop = async (guid: string): Promise<unknown> => {
    stopped.add(addresses.get(guid) ?? "");
    const { browserContextIds } = await session.send("Target.getBrowserContexts");
    // Nor does it tell whose download it is, and it refuses for all the others.
    return Promise.allSettled(
      browserContextIds.map((browserContextId) => session.send("Browser.cancelDownload", { guid, browserContextId })),
    );
  };
  session.on("Browser.downloadWillBegin", ({ guid, url }) => addresses.set(guid, url));
  session.on("Browser.downloadProgress", ({ guid, state, receivedBytes, totalBytes }) => {
    if (state !== "inProgress") addresses.delete(guid);
    else if (Math.max(receivedBytes, totalBytes) > limits.fileBytes)
      stop(guid).catch(() => {
        // The browser has closed.
      });
  });
  // This setting is for pages outside any visit, and the events are for all.
  await session.send("Browser.setDownloadBehavior", { behavior: "deny", eventsEnabled: true });
  return stopped;
}
