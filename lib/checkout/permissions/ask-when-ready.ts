import { fail, type Result } from "../../domain/problem";
import type { Checkout } from "../checkout";
import { supabase } from "../services/known/supabase";
import type { Asked, DeclaredRoute } from "./types";

/** Null for an app with nothing to ask. Supabase's tables can be asked with none of the app's packages installed. */
export async function askWhenReady(
  checkout: Checkout,
  routes: DeclaredRoute[],
  getReady: (needsPackages: boolean) => Promise<Result<unknown>>,
): Promise<Result<Asked> | null> {
  const { parts, services } = await checkout.spec();
  const hasSupabase = services.some(({ kind }) => kind === supabase.kind);
  if (routes.length === 0 && !hasSupabase) {
    const hasServer = services.length > 0 || parts.some(({ start }) => start?.kind === "server");
    const next = "Have someone who knows the app check who can read its data.";
    return hasServer ? fail("We could not tell from its code which addresses it answers.", next) : null;
  }
  const canStart = parts.some(({ start }) => start && start.kind !== "files");
  if (routes.length > 0 && !canStart) {
    const next = "Say how to start it in the project’s settings.";
    return fail("We found no way to start its server.", next, { remedy: "project-settings" });
  }
  const makesTables = services.some(({ tables }) => tables.some(({ kind }) => kind === "command"));
  const ready = await getReady(routes.length > 0 || makesTables);
  return ready.ok ? checkout.askAsOthers(routes) : ready;
}
