import { setTimeout } from "node:timers/promises";
import { findProject } from "../store/projects/projects";

const pollMs = 250;

/** Waits while a project is fetched, or until the owner has mended what stopped that. Ends at once on `signal`. */
export async function untilReady(projectId: string, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && ((await findProject({ id: projectId }))?.state ?? "ready") !== "ready")
    await setTimeout(pollMs);
}
