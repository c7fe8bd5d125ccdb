import { z } from "zod";
import { fail, ok, type Result } from "../../../domain/problem";
import { supabaseKeys } from "../../services/known/supabase/keys";
import { jsonOf, type Send } from "../send";
import type { Person } from "./own-accounts";
import type { Visitor } from "./visitor";

const sessionSchema = z.looseObject({ access_token: z.string(), user: z.looseObject({ id: z.string() }) });
export type SupabaseSession = z.infer<typeof sessionSchema>;

export function supabaseHeaders(token = supabaseKeys.anonKey): Record<string, string> {
  return { apikey: supabaseKeys.anonKey, authorization: `Bearer ${token}` };
}

export async function signUpWithSupabase(
  send: Send,
  { email, password, valueFor }: Person,
): Promise<Result<SupabaseSession>> {
  const names = ["name", "full_name", "display_name", "username", "first_name", "last_name"];
  const body = JSON.stringify({
    email,
    password,
    data: Object.fromEntries(names.map((name) => [name, valueFor(name)])),
  });
  const headers = { ...supabaseHeaders(), "content-type": "application/json" };
  const answer = await send({ path: "/auth/v1/signup", method: "POST", headers, body });
  const session = sessionSchema.safeParse(jsonOf(answer));
  if (session.success) return ok(session.data);
  return fail("Our test users could not sign up.", "Ask the builder to mend signing up.", {
    details: answer?.text.slice(0, 500),
  });
}

/** A server reads the session from a header, or from the cookie that `@supabase/ssr` names after the address's first word. */
export function carrySession({ headers, cookies }: Visitor, session: SupabaseSession, hosts: string[]): void {
  headers.authorization = `Bearer ${session.access_token}`;
  const value = `base64-${Buffer.from(JSON.stringify(session)).toString("base64url")}`;
  for (const host of ["localhost", ...hosts].slice(0, 3)) cookies.set(`sb-${host.split(".")[0]}-auth-token`, value);
}
