import { supabaseKeys } from "../services/known/supabase/keys";
import type { LiveTable, Query } from "./fill/catalogue";
import type { Marks } from "./marks";
import type { Send } from "./send";
import type { Asked, Asker, Endpoint } from "./types";
import { type SupabaseSession, supabaseHeaders } from "./users/supabase-accounts";

export type SupabaseScene = {
  send: Send;
  query: Query;
  marks: Marks;
  firstId: string;
  second: SupabaseSession | null;
  report: Asked;
};

const grantsSql = `SELECT attname as name, has_column_privilege($2::name, attrelid, attnum, 'select') as "mayRead"
  from pg_attribute where attrelid = $1::regclass and attnum > 0 and not attisdropped`;
const bucketsSql = "SELECT id, public, to_jsonb(allowed_mime_types) ->> 0 as type from storage.buckets";
const giveFileSql = "UPDATE storage.objects set owner = $1::text::uuid, owner_id = $1 where name = $2";

function askersOf({ second }: SupabaseScene): [Asker, Record<string, string>][] {
  const stranger: [Asker, Record<string, string>] = ["stranger", supabaseHeaders()];
  return second ? [stranger, ["second-user", supabaseHeaders(second.access_token)]] : [stranger];
}

/** `inferred` tables are made by no file of the app, so with no row rules here they may well have some live. */
export async function askTables(scene: SupabaseScene, tables: LiveTable[], inferred: string[]): Promise<void> {
  const { send, query, marks, report } = scene;
  for (const { id, name, hasRowRules } of tables.filter(({ schema }) => schema === "public")) {
    if (inferred.includes(name) && !hasRowRules) {
      report.unasked.push({ reason: "rules-unknown", name, why: "No file of the app makes it or gives it row rules." });
      continue;
    }
    const endpoint: Endpoint = { kind: "table", name };
    report.asked.push(endpoint);
    for (const [asker, headers] of askersOf(scene)) {
      // Where only some columns are granted, asking for all is refused.
      const granted = await query(grantsSql, [id, asker === "stranger" ? "anon" : "authenticated"]);
      const all = granted.ok ? granted.value : [];
      const some = all.filter(({ mayRead }) => mayRead).map((column) => encodeURIComponent(String(column.name)));
      const path = `/rest/v1/${encodeURIComponent(name)}?select=${some.length > 0 && some.length < all.length ? some : "*"}`;
      const answer = await send({ path, headers });
      if (answer && answer.status < 300)
        report.sightings.push({ endpoint, asker, request: path, seen: marks.foundIn(answer, path) });
      else if (!answer) report.unasked.push({ reason: "no-answer", name, why: `GET ${path}` });
      else if (answer.status !== 401 && answer.status !== 403)
        report.unasked.push({
          reason: "error",
          name,
          why: `GET ${path} gave ${answer.status}: ${answer.text.slice(0, 200)}`,
        });
    }
  }
}

/** Puts a file of the first user's in each bucket, in a folder named after them as most rules expect, and asks for it. */
export async function askBuckets(scene: SupabaseScene): Promise<void> {
  const { send, query, marks, firstId, report } = scene;
  const buckets = await query(bucketsSql);
  if (!buckets.ok) return void report.unasked.push({ reason: "error", name: "storage", why: buckets.problem.cause });
  for (const bucket of buckets.value) {
    const [name, body, file] = [String(bucket.id), marks.text("file"), `${firstId}/sample`];
    const place = `${encodeURIComponent(name)}/${file}`;
    const type = String(bucket.type ?? "text/plain").replace("*", "png");
    const asService = { apikey: supabaseKeys.serviceKey, authorization: `Bearer ${supabaseKeys.serviceKey}` };
    const stored = await send({
      path: `/storage/v1/object/${place}`,
      method: "POST",
      headers: { ...asService, "content-type": type },
      body,
    });
    if (!stored || stored.status >= 300) {
      report.unasked.push({ reason: "unfilled", name, why: stored?.text.slice(0, 200) ?? "No answer." });
      continue;
    }
    await query(giveFileSql, [firstId, file]);
    const endpoint: Endpoint = { kind: "bucket", name };
    const isPublicBucket = bucket.public === true;
    const path = `/storage/v1/object/${isPublicBucket ? "public/" : ""}${place}`;
    report.asked.push(endpoint);
    for (const [asker, headers] of askersOf(scene)) {
      const answer = await send({ path, headers });
      const seen = [{ holder: { name, columns: [] }, column: "file", isOwned: true }];
      if (!answer) report.unasked.push({ reason: "no-answer", name, why: `GET ${path}` });
      else if (answer.text === body) report.sightings.push({ endpoint, asker, request: path, seen, isPublicBucket });
    }
  }
}
