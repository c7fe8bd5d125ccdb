import { type AgentName, agents } from "../../domain/builders/agent";
import { type ModelConnection, modelsOf, type Provider, type Role } from "../../domain/builders/builder";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import { tooLong } from "../../wording/typed/too-long";

const example = "It looks like http://localhost:11434/v1";

/** As people type them. An agent decides the provider. */
export type TypedConnection = {
  provider: Provider;
  model: string;
  baseUrl: string;
  quickModel?: string;
  roleModels?: Partial<Record<Role, string>>;
  agent?: AgentName;
  signedIn?: boolean;
};

export function parseConnection(typed: TypedConnection): Result<ModelConnection> {
  const { agent } = typed;
  const signedIn = agent !== undefined && typed.signedIn === true;
  const provider = agent ? agents[agent].provider : typed.provider;
  const roles = Object.entries(typed.roleModels ?? {}).flatMap(([role, name]) =>
    name.trim() ? [[role, name.trim()]] : [],
  );
  const connection: ModelConnection = {
    provider,
    model: typed.model.trim(),
    quickModel: typed.quickModel?.trim() || undefined,
    baseUrl: null,
    ...(roles.length > 0 && { roleModels: Object.fromEntries(roles) }),
    ...(agent && { agent, signedIn }),
  };
  const models = modelsOf(connection);
  // Left to itself, OpenCode would send the app to a hosted model that the owner never chose.
  const mayChoose = agent !== undefined && agent !== "opencode";
  if ((connection.model === "" && !mayChoose) || models.some((name) => name.length > limits.modelCharacters))
    return fail("The model's name is missing or too long.", "Type it as its maker spells it.");
  if (signedIn && agent === "opencode" && !models.every((name) => /^[^/]+\/./.test(name)))
    return fail(
      "The name needs two parts: who runs the model, a slash, and the model.",
      "It looks like openai/gpt-6-luna",
    );
  if (signedIn || (typed.baseUrl.trim() === "" && provider !== "compatible")) return ok(connection);
  const address = parseAddress(typed.baseUrl);
  return address.ok ? ok({ ...connection, baseUrl: address.value }) : address;
}

export function parseAddress(typed: string): Result<string> {
  const address = typed.trim();
  if (address === "") return fail("The address is missing.", example);
  if (address.length > limits.addressCharacters) return tooLong("The address", limits.addressCharacters);
  const scheme = /^(localhost|127\.|\[::1\])/i.test(address) ? "http" : "https";
  const whole = address.includes("://") ? address : `${scheme}://${address}`;
  const url = URL.parse(whole);
  if (!url || !/^https?:$/.test(url.protocol)) return fail("That is not a web address.", example);
  if (url.username || url.password || url.search) {
    return fail("The address has a password or a “?” part in it.", "Take that out. A key has its own box.");
  }
  // Guides often give the whole address of a call, and the SDK adds this ending itself.
  const folder = url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
  return ok(`${url.origin}${folder}`);
}

/** Undefined when none was typed. */
export function parseKey(typed: string): Result<string | undefined> {
  const key = typed.trim().replace(/^["'](.*)["']$/, "$1");
  if (key.length > limits.keyCharacters) return tooLong("The key", limits.keyCharacters);
  if (/^[!-~]*$/.test(key)) return ok(key || undefined);
  return fail(
    "The key has a space or another sign that keys never have.",
    "Copy the whole key again, and paste it here.",
  );
}
