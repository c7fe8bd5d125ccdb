import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { isAlive } from "../../store/leases/holder";
import { computerStartedAt } from "./git-locks";
import type { FolderPlan } from "./plan-change";

/** A checkout of the owner's, and where git keeps its index. */
export type OwnerCheckout = { folder: string; gitFolder: string };

/** One change under way. `home` holds its plan, and `shelf` the files that are on their way in and out. */
export type Journal = OwnerCheckout & { id: string; home: string; shelf: string };

/** Longer than any change takes. After it, a living process of that id is some other program. */
const lapseMs = 15 * 60_000;

// Next.js loads a module once for each bundle.
const shared = globalThis as { wheelhouseJournals?: Set<string> };
shared.wheelhouseJournals ??= new Set();
const inHand = shared.wheelhouseJournals;

const journalsOf = ({ gitFolder }: OwnerCheckout): string => path.join(gitFolder, "wheelhouse-changes");
const planFile = ({ home }: Journal): string => path.join(home, "plan.json");

/** A journal for this process, named for it. Nothing is written until `openJournal`. */
export async function newJournal(site: OwnerCheckout, id: string = randomUUID()): Promise<Journal> {
  const home = path.join(journalsOf(site), [id, process.pid, Date.now()].join("."));
  // Files are moved by renaming, which cannot cross from one drive to another.
  const isOneDrive = (await stat(site.folder)).dev === (await stat(site.gitFolder)).dev;
  inHand.add(id);
  return { ...site, id, home, shelf: isOneDrive ? home : path.join(site.folder, `.wheelhouse-change-${id}`) };
}

export async function openJournal({ home, shelf }: Journal): Promise<void> {
  await mkdir(home, { recursive: true });
  await mkdir(path.join(shelf, "old"), { recursive: true });
  if (shelf !== home) await writeFile(path.join(shelf, ".gitignore"), "*\n");
}

/** Whatever is left of it is now for the next `settleFolder`. */
export function letGo({ id }: Journal): void {
  inHand.delete(id);
}

/** No file of the owner's is touched before this. */
export async function writePlan(journal: Journal, plan: FolderPlan): Promise<void> {
  await writeFile(`${planFile(journal)}.draft`, JSON.stringify(plan), { flush: true });
  await rename(`${planFile(journal)}.draft`, planFile(journal));
}

export async function readPlan(journal: Journal): Promise<{ plan: FolderPlan; writtenAt: number } | null> {
  const file = planFile(journal);
  if (!existsSync(file)) return null;
  return { plan: JSON.parse(await readFile(file, "utf8")), writtenAt: (await stat(file)).mtimeMs };
}

/** The owner is told that it failed, so it must never be finished later. A rename works on a full disk too. */
export function giveUp({ home }: Journal): Promise<void> {
  return rename(path.join(home, "lock"), path.join(home, "given-up"));
}

export function wasGivenUp({ home }: Journal): boolean {
  return existsSync(path.join(home, "given-up"));
}

/** Before the shelf is cleared, since a plan is read by what the shelf holds. */
export function dropPlan(journal: Journal): Promise<void> {
  return rm(planFile(journal), { force: true });
}

export async function closeJournal({ home, shelf }: Journal): Promise<void> {
  for (const folder of new Set([shelf, home])) await rm(folder, { recursive: true, force: true });
}

export async function listJournals(site: OwnerCheckout): Promise<{ name: string; isAbandoned: boolean }[]> {
  const names = await readdir(journalsOf(site)).catch(() => []);
  return names.flatMap((name) => {
    const [, id, pid, at] = /^([\w-]+)\.(\d+)\.(\d+)$/.exec(name) ?? [];
    if (!id) return [];
    const isRecent = Number(at) > Math.max(Date.now() - lapseMs, computerStartedAt());
    const isHeld = Number(pid) === process.pid ? inHand.has(id) : isRecent && isAlive(Number(pid));
    return { name, isAbandoned: !isHeld };
  });
}

/** Makes an abandoned journal ours. Null when someone else was quicker. */
export async function claimJournal(site: OwnerCheckout, name: string): Promise<Journal | null> {
  const [id = ""] = name.split(".");
  if (inHand.has(id)) return null;
  inHand.add(id);
  try {
    const journal = await newJournal(site, id);
    await rename(path.join(journalsOf(site), name), journal.home);
    return journal;
  } catch (error) {
    inHand.delete(id);
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
    throw error;
  }
}
