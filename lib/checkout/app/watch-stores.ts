import { readFile } from "node:fs/promises";
import path from "node:path";
import type { StoreTrace, Visit } from "../../browser/visit";
import { withRealPaths } from "../../sandbox/run-in-sandbox";
import type { AppOrder } from "./running-app";
import { differences, listFiles } from "./saved-files";

const untouched: StoreTrace = { wasWritten: false, holdsText: false };
/** A line in a log is not what an owner means by saved. Nor is a session, or SQLite's shared memory. */
const notKept = /(^|\/)(logs?|(flask_)?sessions?)\/|\.(log|pid|lock|pyc|tsbuildinfo)$|-shm$/i;
const largestFileRead = 200_000_000;

/** Notes what the app's files and database hold now. What it gives tells what has been stored in each since. */
export async function watchStores(order: AppOrder, texts: string[]): ReturnType<NonNullable<Visit["watchStores"]>> {
  const [files, database] = await Promise.all([watchFiles(order, texts), watchDatabase(order, texts)]);
  return async () => ({ files: await files(), database: await database() });
}

async function watchFiles({ sandbox, spec }: AppOrder, texts: string[]): Promise<() => Promise<StoreTrace>> {
  if (spec.parts.every(({ start }) => !start || start.kind === "files")) return async () => untouched;
  const { folder, scratch } = await withRealPaths(sandbox);
  const folders = [folder, path.join(scratch, "home"), path.join(scratch, "tmp")];
  const before = await listFiles(folders);
  // JSON and CSV spell quotes and foreign letters in their own ways, but never plain letters and digits.
  const spellings = texts.flatMap((text) => [text, longestPlainRun(text)]).filter(Boolean);
  return async () => {
    const now = await listFiles(folders);
    const written = differences(before, now).filter(
      (file) => !now.get(file)?.stats.isDirectory() && !notKept.test(path.relative(path.dirname(folder), file)),
    );
    for (const file of written) {
      const stats = now.get(file)?.stats;
      if (!stats?.isFile() || stats.size > largestFileRead) continue;
      const content = await readFile(file, "utf8").catch(() => "");
      const folded = content.toLowerCase();
      if (spellings.some((text) => folded.includes(text.toLowerCase()))) return { wasWritten: true, holdsText: true };
    }
    const escaped = await Promise.all(written.slice(0, 20).map((file) => holdsAsJson(file, texts)));
    return { wasWritten: written.length > 0, holdsText: escaped.includes(true) };
  };
}

function longestPlainRun(text: string): string {
  return (text.match(/[a-z\d ]{6,}/gi) ?? []).reduce((one, other) => (other.length > one.length ? other : one), "");
}

/** Python writes each letter outside ASCII as an escape. */
async function holdsAsJson(file: string, texts: string[]): Promise<boolean> {
  if (!/\.json$/i.test(file)) return false;
  const plain = await readFile(file, "utf8")
    .then((content) => JSON.stringify(JSON.parse(content)))
    .catch(() => "");
  return texts.some((text) => plain.includes(JSON.stringify(text).slice(1, -1)));
}

/** For each table, a digest of its rows and how many hold one of the texts. A sign-in writes to Supabase's own tables. */
const readTablesSql = `
  select (xpath('/row/digest/text()', found))[1]::text as digest, (xpath('/row/hits/text()', found))[1]::text::int as hits
  from (
    select query_to_xml(format(
      'select sum(hashtext(t::text)) as digest, count(*) filter (where exists (
         select from jsonb_array_elements_text(%L::jsonb) wanted where strpos(lower(to_jsonb(t)::text), lower(wanted)) > 0
       )) as hits from %I.%I t', $1::text, schemaname, tablename), true, true, '') as found
    from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema') and tablename !~* '^(user_)?sessions?$'
      and (schemaname <> 'auth' or tablename = 'users')
    order by schemaname, tablename
  ) each_table`;

async function watchDatabase({ services }: AppOrder, texts: string[]): Promise<() => Promise<StoreTrace>> {
  if (!services) return async () => untouched;
  const wanted = JSON.stringify(texts.map((text) => JSON.stringify(text).slice(1, -1)));
  const read = async (): Promise<{ digest: string; hits: number }> => {
    const rows = await services.query(readTablesSql, [wanted]);
    if (!rows.ok) throw new Error(rows.problem.details ?? rows.problem.cause);
    const hits = rows.value.reduce((sum, row) => sum + Number(row.hits), 0);
    return { digest: rows.value.map(({ digest }) => digest).join(), hits };
  };
  const before = await read();
  return async () => {
    const now = await read();
    const wasWritten = now.digest !== before.digest;
    // A row may be saved again with the same words, as when only its other columns change.
    return { wasWritten, holdsText: wasWritten && now.hits > 0 };
  };
}
