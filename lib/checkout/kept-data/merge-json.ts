import { isDeepStrictEqual } from "node:util";
import { withoutChance } from "./made-up-ids";

type Fields = Record<string, unknown>;

class Misfit extends Error {}

/**
 * The owner's JSON, with what the new version's sample data has gained or changed since the one that they began with.
 * Null when the new version keeps it in another form, or one of them is no JSON.
 */
export function mergeJson(seed: string | null, entered: string, newSeed: string): string | null {
  try {
    const mine = JSON.parse(entered);
    const merged = merge(seed ? JSON.parse(seed) : undefined, mine, JSON.parse(newSeed), "");
    return merged === mine ? entered : JSON.stringify(merged);
  } catch (error) {
    if (error instanceof Misfit || error instanceof SyntaxError) return null;
    throw error;
  }
}

function merge(old: unknown, mine: unknown, theirs: unknown, name: string): unknown {
  if (withoutChance(old) === withoutChance(theirs)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs)) return mergeLists(Array.isArray(old) ? old : [], mine, theirs);
  if (isFields(mine) && isFields(theirs)) return mergeFields(isFields(old) ? old : {}, mine, theirs);
  if (isDeepStrictEqual(old, mine)) return theirs;
  if (mine !== null && theirs !== null && (typeof mine === "object" || typeof theirs === "object")) throw new Misfit();
  // A counter such as `nextId` must be past the items of both.
  return /id$/i.test(name) && typeof mine === "number" && typeof theirs === "number" ? Math.max(mine, theirs) : mine;
}

function mergeFields(old: Fields, mine: Fields, theirs: Fields): Fields {
  const fields = Object.keys({ ...mine, ...theirs }).flatMap((name): [string, unknown][] => {
    if (!Object.hasOwn(mine, name)) return Object.hasOwn(old, name) ? [] : [[name, theirs[name]]];
    if (Object.hasOwn(theirs, name)) return [[name, merge(old[name], mine[name], theirs[name], name)]];
    if (isDeepStrictEqual(old[name], mine[name])) return [];
    if (Object.hasOwn(old, name)) throw new Misfit();
    return [[name, mine[name]]];
  });
  return Object.fromEntries(fields);
}

/** Where a new sample item has the id of one of the owner's, theirs stays. */
function mergeLists(old: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const index = (items: unknown[], markOf: (item: unknown) => string) =>
    new Map(items.map((item) => [markOf(item), item]));
  const [oldById, newById, newByLook] = [index(old, idOf), index(theirs, idOf), index(theirs, withoutChance)];
  const twinOf = (item: unknown): unknown => newByLook.get(withoutChance(item)) ?? newById.get(idOf(item));
  const kept = mine.flatMap((item) => {
    if (!oldById.has(idOf(item))) return [item];
    const was = oldById.get(idOf(item));
    if (twinOf(was) !== undefined) return [merge(was, item, twinOf(was), "")];
    return isDeepStrictEqual(was, item) ? [] : [item];
  });
  const [known, taken] = [new Set(old.map(twinOf)), new Set(kept.map(idOf))];
  return [...kept, ...theirs.filter((item) => !known.has(item) && !taken.has(idOf(item)))];
}

function idOf(item: unknown): string {
  return JSON.stringify(isFields(item) ? (item.id ?? item._id ?? item) : item);
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
