import { agents } from "../domain/builders/agent";
import type { ModelConnection } from "../domain/builders/builder";
import type { Problem } from "../domain/problem";
import { isInstalled, isSignedIn } from "./acp/places";

/** What a saved builder needs and this computer does not have. Some services take no key, so `hadKey` says if this one did. */
export function findLack(connection: ModelConnection, key: string | undefined, hadKey = false): Problem | null {
  const { agent, signedIn, provider } = connection;
  const lack = (cause: string, next: string): Problem => ({ cause, next, remedy: "builder-settings" });
  if (agent && !isInstalled(agent))
    return lack(`${agents[agent].title} is not installed.`, "Install it in Settings, then try again.");
  if (agent && signedIn)
    return isSignedIn(agent) ? null : lack(`${agents[agent].title} is not signed in.`, "Sign in to it in Settings.");
  if (key || (provider === "compatible" && !hadKey)) return null;
  return lack("The builder's key is not on this computer.", "Paste it again in Settings.");
}
