import { openProject } from "../../checkout/files/open-project";
import { detectParts } from "../../checkout/stacks/detect-parts";
import type { Part } from "../../domain/projects/app-spec";

/** What a host must do for an app: show its `files`, run its `functions` as requests come, or keep its `server` running. */
export type Need = "files" | "functions" | "server";

/** By the app's own files. How the owner starts it on this computer says nothing of a host. */
export async function appNeeds(folder: string): Promise<{ need: Need; parts: Part[] }> {
  const project = await openProject(folder);
  const parts = await detectParts(project);
  const hasServer = parts.some(({ start, language }) => start && (start.kind === "server" || language === "python"));
  if (hasServer) return { need: project.has("vercel.json") ? "functions" : "server", parts };
  return { need: parts.some(({ rendersOnServer }) => rendersOnServer) ? "functions" : "files", parts };
}
