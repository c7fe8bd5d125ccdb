import { findOversized } from "../../analysis/code/find-oversized";
import { type Goal, isClosed } from "../../domain/goals/goal";
import { fail, ok, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { judgePreflight } from "../../gates/preflight/examination";
import type { PreflightFacts } from "../../gates/work";
import { settingsOf } from "../../policy/approvals/load-policy";
import type { StepContext } from "../step";

type Surroundings = Pick<StepContext, "goal" | "project" | "computer" | "repository">;

/** Before any step: the app is where it was, the builder's code is confined or the owner has agreed, and files are guarded. */
export async function preflight(context: Surroundings): Promise<Result<{ confined: boolean }>> {
  const { goal, project, repository } = context;
  if (isClosed(goal)) return ok({ confined: true });
  const cleared = await checkPlace(context);
  if (!cleared.ok) return cleared;
  const oversized = !goal.workspace && (await findOversized(repository, wordsOf(goal)));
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

async function checkPlace({
  goal,
  project,
  computer,
  repository,
}: Surroundings): Promise<Result<{ confined: boolean }>> {
  const problem = await repository.findUpset();
  if (problem) return { ok: false, problem };
  const putBack = await repository.finishRestore();
  if (!putBack.ok) return putBack;

  const sandbox = await computer.probeSandbox();
  // The practice script is ours, so it needs no consent.
  if (sandbox.present || project.unconfinedConsent || goal.builder.kind === "practice")
    return ok({ confined: sandbox.present });
  return fail(sandbox.sentence, sandbox.fix?.sentence ?? "See what this computer needs in Settings.", {
    remedy: "computer",
    details: [sandbox.fix?.command, sandbox.details].filter(Boolean).join("\n"),
  });
}
