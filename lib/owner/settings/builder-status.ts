import { existsSync } from "node:fs";
import { findLack } from "../../agents/find-lack";
import type { ModelConnection } from "../../domain/builders/builder";
import type { Problem } from "../../domain/problem";
import { readKey } from "../../store/home/keys";
import { inHome } from "../../store/paths";
import { builderHadKey, connectedBuilder } from "../../store/settings";
import { manifestName } from "../backup/contents";

/** At most one is set. `unready` is a builder that was chosen, and lacks what it needs on this computer. */
export type BuilderStatus = {
  connected: ModelConnection | null;
  unready: { connection: ModelConnection; problem: Problem } | null;
};

const unsure: Problem = {
  cause: "The builder came from a backup, and has no key here.",
  next: "Paste its key if it needs one, then connect it again.",
  remedy: "builder-settings",
};

/** From what is on this computer now, and never from the mere fact that one was once saved. */
export async function builderStatus(): Promise<BuilderStatus> {
  const connection = await connectedBuilder();
  if (!connection) return { connected: null, unready: null };
  const [key, hadKey] = [await readKey(connection), await builderHadKey()];
  const mayLackKey = hadKey === undefined && !key && !connection.signedIn && existsSync(inHome(manifestName));
  const problem = findLack(connection, key, hadKey) ?? (mayLackKey ? unsure : null);
  return problem ? { connected: null, unready: { connection, problem } } : { connected: connection, unready: null };
}
