import { hash } from "node:crypto";
import { isOnlyForBrowsers } from "../../analysis/secrets/env-files";
import { type Leak, leakFinder } from "../../analysis/secrets/find-leaks";
import { isForTests, isSourceCode } from "../../analysis/secrets/place-of";
import { dataFolderOf, isDataFile, isMediaFile, isPrivateFile } from "../../domain/file-kinds";
import type { HeldBack } from "../../domain/live/held-back";
import { listsPeople, showsPeople } from "./lists-people";
import { isDocument, isNamedAsPapers, listsPasswords } from "./private-papers";
import type { ReadFile } from "./read-files";

/**
 * Who gets a file. `visitors` can fetch it as it was written, or `built` as a tool wrote it, where any random name can look
 * like a password. A `host` builds or runs it, and needs the app's harmless settings and sample rows to do so.
 */
export type Audience = "visitors" | "built" | "host";

const counted: Record<Audience, Leak["certainty"][]> = {
  visitors: ["certain", "likely", "possible"],
  host: ["certain", "likely"],
  built: ["certain"],
};
const database = /^(SQLite format 3\0|PGDMP|REDIS\d{4})|^-- (\w+ )?(\w+ )?(SQL )?[dD]ump\b/m;
const packedData = /\.(sql|db|sqlite3?|dump)\.(gz|bz2|xz|zst|zip)$/i;
const mayBeData = /\.(csv|tsv|json|jsonl|ndjson|sql|txt|xml)$/i;
const madeUpRows = /(^|[/._-])(migrations?|seeds?|samples?|examples?|mocks?|demo)([/._-]|$)/i;

/** Gives the one judge of what is private, by a file's name and by its content. */
export async function privacyJudge(audience: Audience): Promise<(file: ReadFile) => HeldBack | null> {
  const findLeaks = await leakFinder();
  return ({ path, text, start, isUnread }) => {
    const held = (why: HeldBack["why"], about = ""): HeldBack => ({ path, why, marks: [markOf(why, path, about)] });
    const leaks = text === null ? [] : findLeaks({ path, text });
    const keys = leaks.filter(({ certainty, isUnfilled }) => !isUnfilled && counted[audience].includes(certainty));
    // By the keys alone, since a built file has a new name each time.
    if (keys.length > 0)
      return { path, why: "key", marks: [...new Set(keys.map(({ value }) => markOf("key", value)))] };
    if (audience === "host" && (isForTests(path) || isOldCode(path))) return null;

    const uploads = isMediaFile(path) && dataFolderOf(path);
    if (uploads) return { path: uploads, why: "upload", marks: [markOf("upload", uploads)] };
    if (isDataFile(path) && !/(^|\/)\.(gitkeep|keep|gitignore)$/.test(path)) return held("data");
    if (database.test(start) || packedData.test(path)) return held("data");
    if (isPrivateFile(path) && !isDataFile(path)) {
      const isNeededToBuild = audience === "host" && text !== null && leaks.length === 0 && isHarmless(path, text);
      return isNeededToBuild ? null : held("settings", text ?? start);
    }
    if (isUnread && mayBeData.test(path)) return held("unread");
    if (audience === "host" && madeUpRows.test(path)) return null;
    if (listsPasswords(path, text)) return held("key", text ?? start);
    if (listsPeople(path, text) || showsPeople(path, text, audience === "visitors")) return held("people");
    if (isNamedAsPapers(path)) return held("papers");
    return isDocument(path, audience) ? held("unused") : null;
  };
}

function isOldCode(path: string): boolean {
  const original = path.replace(/\.(bak|backup|old|orig)$/i, "");
  return original !== path && isSourceCode(original) && !isPrivateFile(original);
}

function isHarmless(path: string, text: string): boolean {
  if (/(^|\/)\.npmrc$/.test(path)) return !/_(auth|password)\w*\s*=\s*[^\s$]/i.test(text);
  return /(^|\/)\.env[^/]*$/.test(path) && isOnlyForBrowsers(text);
}

export function markOf(why: HeldBack["why"], ...about: string[]): string {
  return hash("sha256", JSON.stringify([why, ...about])).slice(0, 24);
}
