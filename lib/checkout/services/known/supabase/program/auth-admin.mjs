// The part of `supabase.auth.admin` that manages users. Supabase's embedded server has none of it.
import { randomUUID } from "node:crypto";

/** @typedef {(sql: string, values: unknown[]) => Promise<Record<string, unknown>[]>} Ask */

const shown = `id, aud, role, email, phone, email_confirmed_at, confirmed_at, last_sign_in_at, banned_until, is_anonymous,
  raw_app_meta_data as app_metadata, raw_user_meta_data as user_metadata, created_at, updated_at`;
const hashOfPassword = "extensions.crypt($3::text, extensions.gen_salt('bf'))";

const create = `with made as (
    insert into auth.users (id, email, encrypted_password, raw_user_meta_data, raw_app_meta_data, email_confirmed_at)
    values ($1, lower($2), ${hashOfPassword}, $4::text::jsonb, '{"provider": "email", "providers": ["email"]}' || $5::text::jsonb, now())
    returning *
  ), identity as (
    insert into auth.identities (provider, provider_id, user_id, identity_data)
    select 'email', id, id, jsonb_build_object('sub', id, 'email', email) from made
  ) select ${shown} from made`;

const update = `update auth.users set email = coalesce(lower($2), email), updated_at = now(),
    encrypted_password = coalesce(${hashOfPassword}, encrypted_password),
    raw_user_meta_data = raw_user_meta_data || $4::text::jsonb, raw_app_meta_data = raw_app_meta_data || $5::text::jsonb,
    banned_until = case when $6::text is null then banned_until else now() + nullif($6::text, 'none')::interval end
  where id = $1 returning ${shown}`;

/** For a caller who holds a service key. @param {Request} request @param {Ask} ask */
export async function answerAdmin(request, ask) {
  const { pathname, searchParams } = new URL(request.url);
  const [isUsers, id] = /^\/auth\/v1\/admin\/users(?:\/([\da-f-]{36}))?$/.exec(pathname) ?? [];
  if (!isUsers) return authError(501, "not_implemented", "Wheelhouse's test copy of Supabase does not do this.");
  if (!id && request.method === "GET") {
    const [size, page] = [Number(searchParams.get("per_page")) || 50, Number(searchParams.get("page")) || 1];
    const all = await ask(`select ${shown} from auth.users order by created_at desc`, []);
    const users = all.slice((page - 1) * size, page * size);
    return Response.json({ users, aud: "authenticated" }, { headers: { "x-total-count": String(all.length) } });
  }

  const body = await request.json().catch(() => ({}));
  const about = [body.user_metadata, body.app_metadata].map((each) => JSON.stringify(each ?? {}));
  const values = [id ?? body.id ?? randomUUID(), body.email ?? null, body.password ?? null, ...about];
  /** @type {Record<string, [string, unknown[]]>} */
  const queries = {
    GET: [`select ${shown} from auth.users where id = $1`, [id]],
    POST: [create, values],
    PUT: [update, [...values, body.ban_duration ?? null]],
    DELETE: [`delete from auth.users where id = $1 returning ${shown}`, [id]],
  };
  const query = queries[request.method];
  if (!query) return authError(405, "method_not_allowed", "Method not allowed");
  try {
    const [user] = await ask(...query);
    return user ? Response.json(user) : authError(404, "user_not_found", "User not found");
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    if (message.includes("users_email_partial_key"))
      return authError(422, "email_exists", "A user with this email address has already been registered");
    return authError(500, "unexpected_failure", message);
  }
}

/** @param {number} status @param {string} code @param {string} message */
export function authError(status, code, message) {
  return Response.json({ code: status, error_code: code, msg: message }, { status });
}
