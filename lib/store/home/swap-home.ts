import { existsSync, lstatSync } from "node:fs";
import { mkdir, readFile, rename, rm, rmdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { fail, ok, type Result } from "../../domain/problem";
import { inHome } from "../paths";
import { lockHome } from "./launcher-claim";

/** Paths are from the top of the home, which may be moved before the swap is finished. */
const movesSchema = z.array(z.object({ from: z.string(), to: z.string() }));
const swapSchema = z.object({ out: movesSchema, in: movesSchema });
export type HomeSwap = z.infer<typeof swapSchema>;

const journal = (): string => inHome("restoring.json");

export const notRestored = (error: unknown): Result<never> =>
  fail("We could not restore the backup.", "Nothing was changed. Check that the disk has room, then try again.", {
    details: String(error),
  });

/**
 * Moves the old data out and the new data in, as one change. The plan is written down first, and what is on the disk shows
 * how far it got, so any later process can finish it.
 */
export function swapHome(swap: HomeSwap): Promise<Result> {
  return withSwapLock(async () => {
    const draft = `${journal()}.draft`;
    try {
      await writeFile(draft, JSON.stringify(swap), { mode: 0o600, flush: true });
      await rename(draft, journal());
    } catch (error) {
      return notRestored(error);
    }
    const { home, error } = await settle(swap);
    return home === "new" ? ok() : home === "old" ? notRestored(error) : unfinished(error);
  });
}

export function isSwapUnfinished(): boolean {
  return existsSync(journal());
}

/** Before anything reads the home: it is then wholly old or wholly new. */
export async function finishSwap(): Promise<Result> {
  if (!isSwapUnfinished()) return ok();
  return withSwapLock(async () => {
    if (!isSwapUnfinished()) return ok();
    const { home, error } = await settle(swapSchema.parse(JSON.parse(await readFile(journal(), "utf8"))));
    return home === "mixed" ? unfinished(error) : ok();
  });
}

function unfinished(error: unknown): Result {
  return fail(
    "A restore was cut short, and we cannot finish it yet.",
    "Nothing is lost. Check that the disk has room, then start Wheelhouse again. It will finish the restore.",
    { details: String(error), remedy: "computer" },
  );
}

async function settle(swap: HomeSwap): Promise<{ home: "new" | "old" | "mixed"; error?: unknown }> {
  try {
    for (const { from, to } of swap.out) if (!isThere(to) && isThere(from)) await move(from, to);
    for (const { from, to } of swap.in) if (isThere(from)) await move(from, to);
    await rm(journal());
    return { home: "new" };
  } catch (error) {
    return takeBack(swap).then(
      () => ({ home: "old", error }),
      () => ({ home: "mixed", error }),
    );
  }
}

/** In reverse, so that it passes only through states from which the swap can still be finished. */
async function takeBack(swap: HomeSwap): Promise<void> {
  for (const { from, to } of swap.in.toReversed()) if (!isThere(from)) await move(to, from);
  for (const { from, to } of swap.out.toReversed()) if (isThere(to)) await move(to, from);
  await rm(journal());
  if (swap.out[0]) await rmdir(path.dirname(inHome(swap.out[0].to))).catch(() => undefined);
}

async function move(from: string, to: string): Promise<void> {
  if (!isThere(path.dirname(to))) await mkdir(inHome(path.dirname(to)), { recursive: true, mode: 0o700 });
  await rename(inHome(from), inHome(to));
}

/** A link counts, wherever it leads. */
export function isThere(inTheHome: string): boolean {
  return lstatSync(inHome(inTheHome), { throwIfNoEntry: false }) !== undefined;
}

async function withSwapLock(work: () => Promise<Result>): Promise<Result> {
  for (; ; await sleep(50)) {
    const unlock = await lockHome("restoring.lock");
    if (unlock) return work().finally(unlock);
  }
}
