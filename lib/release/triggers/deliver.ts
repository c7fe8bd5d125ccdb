import { setTimeout as sleep } from "node:timers/promises";
import type { Fate } from "../../domain/live/trigger";
import { transact } from "../../store/database/database";
import { admitDeliveries, type Delivery } from "../../store/live/triggers";

type Waiting = { delivery: Delivery; settle: (fate: Fate) => void };

/** Between two writes, so that a flood leaves the database free for pages and for the worker. */
const restMs = 25;
const mostAtOnce = 500;
/** Open pages are told this often at most. */
const newsMs = 2000;

const lines = new Map<string, Waiting[]>();
let hasNews = false;

/** Gives the event's fate once that is on disk. Events that come together are written together. */
export function deliver(projectId: string, delivery: Delivery): Promise<Fate> {
  return new Promise((settle) => {
    const line = lines.get(projectId);
    if (line) line.push({ delivery, settle });
    else void writeAll(projectId, [{ delivery, settle }]);
  });
}

async function writeAll(projectId: string, line: Waiting[]): Promise<void> {
  lines.set(projectId, line);
  while (line.length > 0) {
    const batch = line.splice(0, mostAtOnce);
    const deliveries = batch.map(({ delivery }) => delivery);
    const fates = await admitDeliveries(projectId, deliveries, new Date()).catch((): Fate[] => []);
    for (const [index, { settle }] of batch.entries()) settle(fates[index] ?? "refused");
    if (!hasNews) setTimeout(tellPages, newsMs).unref();
    hasNews = true;
    await sleep(restMs);
  }
  lines.delete(projectId);
}

function tellPages(): void {
  hasNews = false;
  transact(async () => {}).catch(() => {
    // The calls are saved. Open pages catch up with the next change.
  });
}
