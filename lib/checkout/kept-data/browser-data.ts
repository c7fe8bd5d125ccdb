import type { KeptData } from "./kept-data";
import type { Renamer } from "./made-up-ids";
import { mergeJson } from "./merge-json";
import { dataNotes } from "./notes";

type Entries = Record<string, string>;

/** Supabase's client keeps its sign-in here, which the next copy would not know. */
const signIn = /^sb-.*-auth-token|^supabase\.auth\./;

export function findEnteredInBrowser(sample: Entries, now: Entries): KeptData["browser"] {
  const [before, after] = [new Map(Object.entries(sample)), new Map(Object.entries(now))];
  const keys = Object.keys({ ...sample, ...now }).filter(
    (key) => before.get(key) !== after.get(key) && !signIn.test(key),
  );
  return Object.fromEntries(
    keys.sort().map((key) => [key, { seed: before.get(key) ?? null, text: after.get(key) ?? null }]),
  );
}

export function carryInBrowser(
  kept: KeptData["browser"],
  sample: Entries,
  renamer: Renamer,
): { entries: Entries; notes: string[]; left: KeptData["browser"] } {
  const entries = new Map(Object.entries(sample));
  const left: [string, KeptData["browser"][string]][] = [];
  for (const [oldKey, entered] of Object.entries(kept)) {
    const key = renamer.inText(oldKey);
    const [text, theirs = ""] = [entered.text && renamer.inText(entered.text), entries.get(key)];
    const merged = text !== null && /^[[{]/.test(theirs) ? mergeJson(entered.seed, text, theirs) : text;
    if (text === null) entries.delete(key);
    else if (merged === null) left.push([key, entered]);
    else entries.set(key, merged);
  }
  return {
    entries: Object.fromEntries(entries),
    notes: left.map(([key]) => dataNotes.otherForm(key)),
    left: Object.fromEntries(left),
  };
}
