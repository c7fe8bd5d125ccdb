import { z } from "zod";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import { readKey } from "../../store/home/keys";
import { parseAddress, parseKey } from "./parse-connection";

const patienceMs = 8000;
const mostModels = 500;
// Ollama gives null for an empty list.
const listSchema = z.object({ data: z.array(z.object({ id: z.string().max(limits.modelCharacters) })).nullable() });

/** What an OpenAI-compatible server says that it has. */
export async function listModels(typed: { baseUrl: string; key: string }): Promise<Result<string[]>> {
  const [address, typedKey] = [parseAddress(typed.baseUrl), parseKey(typed.key)];
  if (!address.ok) return address;
  if (!typedKey.ok) return typedKey;
  const key = typedKey.value ?? (await readKey({ provider: "compatible", model: "", baseUrl: address.value }));
  const response = await fetch(`${address.value}/models`, {
    headers: key ? { authorization: `Bearer ${key}` } : {},
    signal: AbortSignal.timeout(patienceMs),
  }).catch(() => null);
  if (!response)
    return fail("Nothing answers at that address.", "Start the program that runs your models, then try again.");
  if (response.status === 401 || response.status === 403)
    return fail("That service wants a key, or did not accept this one.", "Enter its key, then try again.");
  const list = listSchema.safeParse(await response.json().catch(() => null));
  if (!response.ok || !list.success)
    return fail("That address gave no list of models.", "Check the address. Most end in /v1");
  const names = [...new Set(list.data.data?.map(({ id }) => id))].sort().slice(0, mostModels);
  return names.length > 0 ? ok(names) : fail("That server has no models yet.", "Add a model to it, then try again.");
}
