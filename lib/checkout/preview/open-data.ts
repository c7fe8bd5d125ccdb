import { ok, type Result } from "../../domain/problem";
import type { Carried } from "../../domain/projects/kept-data";
import type { AppOrder } from "../app/running-app";
import type { PreviewEntries, PreviewStart } from "../checkout";
import type { PreviewStorage } from "../front/preview-storage";
import { openStores } from "../kept-data/open-stores";
import { couldNotRead, watchEntered } from "../kept-data/watch-entered";
import { type StartedCopy, startOnKept } from "./start-on-kept";

/** `browserStorage` is what the sample left in the browser's localStorage, and is given only if the sample worked. */
export type PreviewOptions = PreviewStart & { port?: number; browserStorage?: Record<string, string> };

/** Notes the sample data of a copy that has just started, and gives it what was kept. Stores that cannot be read do not stop it. */
export async function openData(
  order: AppOrder,
  copy: StartedCopy,
  browser: PreviewStorage,
  { kept, browserStorage }: PreviewOptions,
): Promise<Result<() => Promise<PreviewEntries>>> {
  const stores = await openStores(order, browser).then((opened) => ok(opened), couldNotRead);
  let carried: Carried | null = null;
  if (kept) {
    const started = stores.ok
      ? await startOnKept(kept, stores.value, copy)
      : ok<Carried>({ kind: "set-aside", why: "unreadable" });
    if (!started.ok) return started;
    carried = started.value;
  }
  const watched = stores.ok
    ? await watchEntered(stores.value, carried?.kind === "carried").then((read) => ok(read), couldNotRead)
    : stores;
  return ok(async () => ({
    hasSample: browserStorage !== undefined,
    carried,
    entered: watched.ok ? await watched.value() : watched,
    ...browser.seen(),
  }));
}
