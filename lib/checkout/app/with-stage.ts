import { borrowBrowser } from "../../browser/launch-shared";
import { openVisit } from "../../browser/proxy/open-visit";
import type { Stage, Visit } from "../../browser/stage";
import type { AppSettings } from "../../model/app-settings";
import { type Failure, ok, type Result, unexpected } from "../../model/problem";
import { reachableHosts } from "../../sandbox/network/reachable-hosts";
import type { Enclosure } from "../../sandbox/types";
import { withPrivateFolder } from "../../sandbox/with-private-folder";
import { findLaunch } from "../stacks/find-launch";
import { appHostname } from "./find-front-page";
import { type FreshApp, keepFresh } from "./keep-fresh";
import { hasNoPages, wasStopped } from "./problems";
import { frontOf } from "./running-app";

/** Lends `use` the app in this throw-away copy. Whatever was started ends with it, and the copy's files are put back. */
export function withStage<Value>(
  given: Enclosure,
  settings: AppSettings,
  use: (stage: Stage) => Promise<Value>,
): Promise<Value> {
  return withPrivateFolder(async (store) => {
    const over = new AbortController();
    const signal = AbortSignal.any([over.signal, ...(given.signal ? [given.signal] : [])]);
    const enclosure = { ...given, signal };
    let fresh: FreshApp | undefined;
    let failedStart: Failure | undefined;
    let turn: Promise<unknown> = Promise.resolve();

    const visitNow = async <Seen>(look: (visit: Visit) => Promise<Seen>): Promise<Result<Seen>> => {
      if (signal.aborted) return wasStopped();
      if (failedStart) return failedStart;
      if (!fresh) {
        const launch = await findLaunch(enclosure.folder, settings);
        if (!launch) return hasNoPages();
        fresh = keepFresh(enclosure, launch, settings, store);
      }
      const [loan, app] = await Promise.all([borrowBrowser(), fresh.take().catch(unexpected)]);
      try {
        if (!loan.ok) return remember(loan);
        if (!app.ok) return remember(app);
        const hosts = await reachableHosts(enclosure);
        const { note, refusedHosts } = fresh;
        const server = frontOf(app.value, (request) => {
          note(request);
          return true;
        });
        const site = { hostname: appHostname, server };
        return await during(await openVisit({ browser: loan.value.browser, site, hosts, refusedHosts }), signal, look);
      } finally {
        if (loan.ok) loan.value.giveBack();
      }
    };
    const remember = (failure: Failure): Failure => {
      failedStart = failure;
      return failure;
    };

    try {
      return await use({
        visit: (look) => {
          const result = turn.then(() => visitNow(look)).catch(unexpected);
          turn = result;
          return result;
        },
      });
    } finally {
      over.abort();
      await turn;
      await fresh?.close();
    }
  });
}

/** What was seen while the app was being stopped says nothing about the app. */
async function during<Seen>(
  { visit, close }: { visit: Visit; close: () => Promise<void> },
  signal: AbortSignal,
  look: (visit: Visit) => Promise<Seen>,
): Promise<Result<Seen>> {
  let stop = (): void => {};
  const stopped = new Promise<Failure>((resolve) => {
    stop = () => resolve(wasStopped());
  });
  signal.addEventListener("abort", stop);
  try {
    return signal.aborted ? wasStopped() : await Promise.race([stopped, look(visit).then((seen) => ok(seen))]);
  } finally {
    signal.removeEventListener("abort", stop);
    await close();
  }
}
