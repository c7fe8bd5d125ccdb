import type { ModelConnection, Provider } from "../model/builder";
import { fail, ok, type Result } from "../model/problem";

const example = "It looks like http://localhost:11434/v1";

/** A model's name and address as people type them. */
export function parseConnection(typed: {
  provider: Provider;
  model: string;
  baseUrl: string;
  quickModel?: string;
}): Result<ModelConnection> {
  const { provider } = typed;
  const model = typed.model.trim();
  const quickModel = typed.quickModel?.trim() || undefined;
  const address = typed.baseUrl.trim();
  if (model === "" || Math.max(model.length, quickModel?.length ?? 0) > 200)
    return fail("The model's name is missing or too long.", "Type it as its maker spells it.");
  if (address === "") {
    return provider === "compatible"
      ? fail("The address is missing.", example)
      : ok({ provider, model, quickModel, baseUrl: null });
  }
  const scheme = /^(localhost|127\.|\[::1\])/i.test(address) ? "http" : "https";
  const whole = address.includes("://") ? address : `${scheme}://${address}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (!url || !/^https?:$/.test(url.protocol)) return fail("That is not a web address.", example);
  if (url.username || url.password || url.search) {
    return fail("The address has a password or a “?” part in it.", "Take that out. A key has its own box.");
  }
  // Guides often give the whole address of a call, and the SDK adds this ending itself.
  const folder = url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
  return ok({ provider, model, quickModel, baseUrl: `${url.origin}${folder}` });
}
