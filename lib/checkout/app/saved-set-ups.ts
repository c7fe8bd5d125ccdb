import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import type { SavedGuests } from "../../browser/steps/session/saved-guests";
import { ok, type Result } from "../../domain/problem";
import { type FreshApp, holdsConnections } from "./keep-fresh";
import type { AppOrder } from "./running-app";
import { saveFiles } from "./saved-files";

/** `signedUp` are the emails of the accounts that the stand-in holds. */
export type SavedSetUp = {
  guests: SavedGuests;
  standIns: string[];
  signedUp: string[];
  restore: () => Promise<Result>;
};

export type SavedSetUps = {
  /** Does nothing where the app's data cannot be brought back exactly. */
  save: (key: string, left: Omit<SavedSetUp, "restore">) => Promise<Result>;
  find: (key: string) => SavedSetUp | null;
};

const mostSaved = 8;
/** Data ages: "just now" stops being true, and a held seat is let go. */
const longestKeptMs = 60_000;

/** The app's data as set-ups left it, for as long as the app is open. Its files cannot change in that time. */
export function savedSetUps(order: AppOrder, fresh: FreshApp, store: string): SavedSetUps {
  const { services, spec } = order;
  const slots: ((SavedSetUp & { key: string; at: Date }) | undefined)[] = [];
  let saves = 0;

  const save: SavedSetUps["save"] = async (key, left) => {
    // A restart would cost more than it saves, unless the set-up has one of its own.
    const restarts = fresh.wasRestarted();
    if (!fresh.isAllStored() || (!restarts && (holdsConnections(spec) || (await fresh.hasChangedFiles())))) return ok();
    const whileIdle = (work: () => Promise<Result>): Promise<Result> => (restarts ? fresh.restart(work) : work());
    const slot = saves++ % mostSaved;
    slots[slot] = undefined;
    return whileIdle(async () => {
      const folder = path.join(store, `set-up-${slot}`);
      await rm(folder, { recursive: true, force: true }).then(() => mkdir(folder));
      const putFilesBack = restarts ? await saveFiles(await fresh.dataFolders(), folder) : null;
      const kept = (await services?.setAside(slot)) ?? ok(true);
      const restore = (): Promise<Result> =>
        whileIdle(async () => {
          await putFilesBack?.();
          return (await services?.bringBack(slot)) ?? ok();
        });
      if (kept.ok && kept.value) slots[slot] = { ...left, key, at: new Date(), restore };
      return kept.ok ? ok() : kept;
    });
  };
  const isRecent = (at: Date): boolean =>
    Date.now() - at.getTime() < longestKeptMs && at.getDate() === new Date().getDate();
  return { save, find: (key) => slots.find((saved) => saved?.key === key && isRecent(saved.at)) ?? null };
}
