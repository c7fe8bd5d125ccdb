import { existsSync } from "node:fs";
import path from "node:path";
import { type Goal, isClosed } from "../model/goal";
import { fail, ok, type Result } from "../model/problem";
import type { Project } from "../model/project";
import { probeSandbox } from "../sandbox/probe-sandbox";

let sandboxWorks = false;

/** What must hold before any step: the app is where it was, and the builder's code is confined or the owner has agreed. */
export async function preflight(goal: Goal, project: Project): Promise<Result<{ confined: boolean }>> {
  if (isClosed(goal)) return ok({ confined: true });
  if (!existsSync(path.join(project.folder, ".git"))) {
    return fail(
      "We cannot find your app's folder, or the history in it. It may have been moved or deleted.",
      `Put it back at ${project.folder}, then try again.`,
    );
  }
  if (sandboxWorks) return ok({ confined: true });

  const sandbox = await probeSandbox();
  sandboxWorks = sandbox.present;
  // The practice script is ours, so it needs no consent.
  if (sandbox.present || project.unconfinedConsent || goal.builder.kind === "practice")
    return ok({ confined: sandbox.present });
  return fail(sandbox.sentence, sandbox.fix?.sentence ?? "See what this computer needs in Settings.", {
    remedy: "computer",
    details: [sandbox.fix?.command, sandbox.details].filter(Boolean).join("\n"),
  });
}
