import type { ModelConnection } from "../../domain/builders/builder";
import { fail, ok, type Result } from "../../domain/problem";
import { readKey, writeKey } from "../../store/home/keys";
import { connectedBuilder, setConnectedBuilder } from "../../store/settings";
import { askWorker } from "../ask-worker";
import { countAsFree } from "../goals/give-price";
import { changeSharedSetting } from "../in-person";
import { parseConnection, parseKey, type TypedConnection } from "./parse-connection";

/** As typed. An empty `key` keeps the one already saved for that address. `isLocal`: it was chosen as the free kind. */
export type BuilderForm = TypedConnection & { key: string; isLocal?: boolean };

/** Makes one small real call, with a tool, and saves nothing. */
export async function testConnection(form: BuilderForm): Promise<Result> {
  const tested = await tryConnection(form);
  return tested.ok ? ok() : tested;
}

/** Saves the builder only if it passes the test, so a slip cannot replace one that works. */
export async function connectBuilder(form: BuilderForm): Promise<Result> {
  const tested = await tryConnection(form);
  if (!tested.ok) return tested;
  if (form.isLocal) await countAsFree(tested.value.connection);
  return changeBuilder(tested.value.connection, tested.value.key);
}

/** Also deletes the key. */
export function disconnectBuilder(): Promise<Result> {
  return changeBuilder(null, undefined);
}

async function tryConnection(
  form: BuilderForm,
): Promise<Result<{ connection: ModelConnection; key: string | undefined }>> {
  const parsed = parseConnection(form);
  if (!parsed.ok) return parsed;
  const connection = parsed.value;
  const typedKey = parseKey(connection.signedIn ? "" : form.key);
  if (!typedKey.ok) return typedKey;
  const key = connection.signedIn ? undefined : (typedKey.value ?? (await readKey(connection)));
  if (!key && !connection.signedIn && connection.provider !== "compatible")
    return fail("The key is missing.", "Paste the key from your account.");
  await writeKey(connection, "on-trial", key);
  const result = await askWorker({ kind: "test-connection", connection });
  await writeKey(connection, "on-trial", undefined);
  return result.ok ? ok({ connection, key }) : result;
}

function changeBuilder(connection: ModelConnection | null, key: string | undefined): Promise<Result> {
  const payload = { builder: connection && `${connection.agent ?? connection.provider} ${connection.model}`.trim() };
  return changeSharedSetting(payload, async () => {
    const previous = await connectedBuilder();
    if (previous) await writeKey(previous, "saved", undefined);
    if (connection) await writeKey(connection, "saved", key);
    await setConnectedBuilder(connection);
  });
}
