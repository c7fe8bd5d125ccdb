import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { Checkout } from "../../checkout/checkout";
import { unexpected } from "../../domain/problem";
import type { CopyFacts } from "../../domain/projects/kept-data";
import type { Preview } from "../../domain/projects/preview";
import { findKeeping, replaceKeptData } from "../../store/projects/preview-data";
import { notePreviewFacts } from "../../store/projects/previews";

/** So that little is lost even when the worker is killed. A look costs little while nothing is written. */
const saveEveryMs = 2000;

const savers = new Set<{ projectId: string; save: () => Promise<void> }>();

/** For a copy that is about to start, and must have what was entered a moment ago in one that is running or closing. */
export async function saveOtherCopies(projectId: string): Promise<void> {
  await Promise.all([...savers].filter((each) => each.projectId === projectId).map(({ save }) => save()));
}

/** Saves what the owner enters, if they want that, until the app ends or `signal` fires, and once more then. Gives why the app ended, if it did. */
export async function keepSaving(
  checkout: Checkout,
  preview: Preview,
  atStart: CopyFacts,
  signal: AbortSignal,
): Promise<string | null> {
  const save = saverFor(checkout, preview, atStart);
  const saver = { projectId: preview.projectId, save };
  savers.add(saver);
  const timer = setInterval(save, saveEveryMs);
  const why = await Promise.race([checkout.ended(), signal.aborted ? null : once(signal, "abort").then(() => null)]);
  clearInterval(timer);
  await save();
  savers.delete(saver);
  return why;
}

/** Saves take turns, and those that wait are one. */
function saverFor(checkout: Checkout, preview: Preview, atStart: CopyFacts): () => Promise<void> {
  let [facts, savedDigest] = [atStart, ""];
  const look = async (): Promise<Partial<CopyFacts>> => {
    const keeping = await findKeeping(preview.projectId);
    // A copy that lacks what was last kept would wipe that out.
    const isWithout = facts.given?.carried.kind === "set-aside";
    if (!keeping || keeping.savedAt !== facts.standsOn || isWithout) return {};
    const data = await checkout.previewEntries();
    if (!data) return {};
    const { entered, wasUsed, usesOwnDatabase } = data;
    if (!entered.ok) return { problem: entered.problem };
    const storesNothing = wasUsed && !entered.value && !keeping.hasEntries;
    const seen = { problem: undefined, storesNothing, usesOwnDatabase };
    if (!entered.value || entered.value.digest === savedDigest) return seen;
    const savedAt = await replaceKeptData(preview.projectId, facts.standsOn, entered.value.bytes);
    if (savedAt !== null) savedDigest = entered.value.digest;
    return { ...seen, standsOn: savedAt ?? facts.standsOn };
  };
  const saveNow = async (): Promise<void> => {
    const last = facts;
    facts = { ...facts, ...(await look().catch((error) => ({ problem: unexpected(error).problem }))) };
    if (!isDeepStrictEqual(facts, last)) await notePreviewFacts(preview, facts).catch(console.error);
  };

  let turn = Promise.resolve();
  let isWaiting = false;
  return () => {
    if (!isWaiting)
      turn = turn.then(() => {
        isWaiting = false;
        return saveNow();
      });
    isWaiting = true;
    return turn;
  };
}
