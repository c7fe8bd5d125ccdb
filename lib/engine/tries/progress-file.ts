import { orderFor } from "../../checkout/order-for";
import { tokensOf } from "../../domain/builders/builder";
import { blocks } from "../../domain/gates/verdict";
import { criterionStatus } from "../../domain/goals/criterion";
import type { GoalWorkspace } from "../../domain/goals/goal";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { mostStalls } from "../../domain/goals/loop-design";
import { budgets } from "../../domain/goals/supervision";
import type { Project } from "../../domain/projects/project";
import type { History } from "../../git/types";
import { goalCopy } from "../../store/home/copy-folders";
import type { EngineParts } from "../computer";
import { repeatsOf, stallsOf } from "../supervision/breaker";

const progressFile = "PROGRESS.md";

/** Rewritten from the database between steps, and never committed. A project that has its own keeps it: ours goes beside the copy. */
export async function writeProgress({ computer }: EngineParts, goal: Goal, project: Project): Promise<void> {
  if (!goal.workspace) return;
  const order = { ...orderFor(project, goalCopy(goal.id).root, true), ownFiles: ownFilesOf(goal.workspace) };
  await computer.openCheckout(order).writeOwnFile(progressFile, progressText(goal));
}

export function ownFilesOf({ hasOwnProgress }: GoalWorkspace): string[] {
  return hasOwnProgress ? [] : [progressFile];
}

export async function hasOwnProgress(history: History, commit: string): Promise<boolean> {
  return (await history.readAt(commit, progressFile)) !== null;
}

function progressText(goal: Goal): string {
  const counted = goal.attempts.slice(goal.capsCountFrom);
  const status = {
    state: goal.state,
    stopReason: goal.stopReason,
    iterations: { used: counted.length, limit: goal.design.maxIterations },
    repeats: { used: repeatsOf(goal), limit: goal.design.maxRepeats },
    withoutProgress: { used: stallsOf(goal), limit: mostStalls },
    minutes: { used: Math.floor(goal.workedMs / 60_000), limit: goal.design.maxMinutes },
    tokens: tokensOf(goal.usage),
    tokenLimit: goal.design.maxTokens,
    cost: goal.usage.cost,
    costLimit: goal.design.maxDollars,
    eachIteration: budgets,
  };
  const attempts = goal.attempts
    .slice(-10)
    .map(({ number, task, state, verdicts }) =>
      [`- Attempt ${number}, task ${task}: ${state}.`, ...verdicts.filter(blocks).map(({ headline }) => headline)].join(
        " ",
      ),
    );
  return [
    `\`\`\`json STATUS\n${JSON.stringify(status, null, 2)}\n\`\`\``,
    "Written by Wheelhouse from its own records. Editing it changes nothing.",
    `## Goal\n\n${goal.text}`,
    `## Criteria\n\n${activeCriteria(goal)
      .map((each) => `- ${each.number}. ${each.text} (${criterionStatus(each)})`)
      .join("\n")}`,
    `## Tasks\n\n${goal.tasks.map(({ number, title, state }) => `- ${number}. ${title} (${state})`).join("\n")}`,
    `## Latest attempts\n\n${attempts.join("\n")}\n`,
  ].join("\n\n");
}
