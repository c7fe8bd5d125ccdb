import { existsSync } from "node:fs";
import path from "node:path";
import { findOversized } from "../../analysis/code/find-oversized";
import { type Goal, isClosed } from "../../domain/goals/goal";
import { fail, ok, type Problem, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { judgePreflight } from "../../gates/preflight/examination";
import type { PreflightFacts } from "../../gates/work";
import { putBackOwed } from "../../owner/backup/put-back";
import { settingsOf } from "../../policy/approvals/load-policy";
import { probeSandbox } from "../../sandbox/walls/probe-sandbox";
import { findFullDisk, leastRoomBytes } from "../../store/database/disk-room";

let sandboxWorks = false;

/** Before any step: the app is where it was, the builder's code is confined or the owner has agreed, and files are guarded. */
export async function preflight(goal: Goal, project: Project): Promise<Result<{ confined: boolean }>> {
  if (isClosed(goal)) return ok({ confined: true });
  const cleared = await checkPlace(goal, project);
  if (!cleared.ok) return cleared;
  const oversized = !goal.workspace && (await findOversized(project.folder, wordsOf(goal)));
  if (oversized) return { ok: false, problem: oversized };
  const { status, findings } = judgePreflight(preflightFacts(goal, project, cleared.value.confined));
  const [first] = findings;
  return status === "fail" && first ? fail(first.headline, first.fix ?? "", { remedy: "project-settings" }) : cleared;
}

function wordsOf({ text, criteria, tasks }: Goal): string[] {
  return [text, ...criteria.map((criterion) => criterion.text), ...tasks.flatMap(({ files }) => files)];
}

export function preflightFacts(goal: Goal, project: Project, confined: boolean): PreflightFacts {
  const { dial, forbiddenZones } = settingsOf(project);
  return {
    confined,
    unattended: confined && (goal.dial ?? dial) === "autopilot",
    guardedPatterns: forbiddenZones.length,
    runnableCommands: Object.keys(goal.baseline ?? {}).length,
    maxIterations: goal.design.maxIterations,
  };
}

/** What can befall the computer at any moment, and makes every result worthless. */
export async function findUpset({ folder }: Project): Promise<Problem | null> {
  if (!existsSync(path.join(folder, ".git"))) {
    return {
      cause: "We cannot find your app's folder, or the history in it. It may have been moved or deleted.",
      next: `Say where it is now, or put it back at ${folder} and try again.`,
    };
  }
  const full = await findFullDisk(folder);
  if (full === null) return null;
  return {
    cause: "This computer's disk is full, or very nearly.",
    next: "The work so far is kept. Free some space, then try again.",
    details: `Less than ${leastRoomBytes / 1e6} MB is free for ${full}.`,
  };
}

async function checkPlace(goal: Goal, project: Project): Promise<Result<{ confined: boolean }>> {
  const problem = await findUpset(project);
  if (problem) return { ok: false, problem };
  const putBack = await putBackOwed(project);
  if (!putBack.ok) return putBack;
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
