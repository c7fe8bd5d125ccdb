import { directBuilder, needsNoModel } from "../../agents/direct-builder";
import { implement } from "../../agents/roles/implement";
import type { TurnContext, TurnResult } from "../../agents/run-role";
import { newAllowance } from "../../agents/tools/budgets";
import { type Criterion, isByTester } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import { newAttempt, standingAttempt, type Task, type TurnReport } from "../../domain/goals/task";
import { warningMark, warningsIn } from "../../domain/goals/words/warnings";
import { ok } from "../../domain/problem";
import { commandsOf } from "../../domain/projects/part-commands";
import type { GoalCheckout } from "../goal-checkout";
import { showChecks } from "../proof/check-files";
import { required } from "../step";
import { describeHistory, describeRejection } from "../supervision/past-tries";

const longestAccount = 1000;

/** The implementer's turn at a task, on top of whatever the checkout holds, with the checks of `criteria` in view. */
export async function takeTry(
  checkout: GoalCheckout,
  goal: Goal,
  task: Task,
  criteria: Criterion[],
): Promise<TurnResult<TurnReport>> {
  await showChecks(checkout, criteria);
  const allowance = newAllowance(task.files, await changedEarlier(checkout, goal, task));
  const atTask = goal.attempts.at(-1)?.task === task.number ? goal : { ...goal, attempts: [] };
  const past = {
    goal: atTask,
    history: describeHistory(atTask.attempts),
    rejection: await describeRejection(checkout.files, atTask),
  };
  const ended = await implement(turnContextFor(checkout, goal, task), goal, task, allowance, past);
  if (!ended.ok) return ended;

  const { answer, spent } = ended.value;
  const builderSaid = answer?.cannot_continue?.trim().slice(0, longestAccount) || null;
  const declinedProposal = ended.value.declinedProposal ?? ((builderSaid && lastDeclined(goal)) || null);
  const [warning] = warningsIn({ summary: "", warning: answer?.warning });
  return ok({
    summary: [answer?.summary.slice(0, longestAccount), warning && `${warningMark} ${warning}`]
      .filter(Boolean)
      .join(" "),
    // Only the tester's checks are open to dispute, and each once a try.
    disputes: criteria
      .filter(({ check, before, takesOut }) => isByTester(check) && takesOut === undefined && before?.outcome === "red")
      .flatMap(({ number }) => answer?.disputes.find(({ criterion }) => criterion === number) ?? []),
    stuck: builderSaid || declinedProposal ? { builderSaid, declinedProposal } : null,
    retiresTests: answer?.retires_tests ?? false,
    endsPromises: goal.promises.filter((_, index) => answer?.ends_promises.includes(index + 1)).map(({ id }) => id),
    spent,
  });
}

/** Hands a try to the gates. */
export function handIn(goal: Goal, task: Task, account: TurnReport, tree: string): GoalChange {
  const number = goal.attempts.length + 1;
  const where = { attempt: number, task: task.number };
  const isDirect = goal.workspace !== null && needsNoModel(task, commandsOf(goal.workspace.spec));
  return {
    attempt: newAttempt({ ...account, number, task: task.number, lane: required(task.lane, "lane"), tree }),
    events: [
      ...(account.spent ? [{ type: "budget-spent", attempt: number, budget: account.spent } as const] : []),
      isDirect ? { type: "changed-directly", ...where } : { type: "built", ...where, summary: account.summary },
    ],
  };
}

function turnContextFor(
  { turnContext, files, workspace, chooseBuilder }: GoalCheckout,
  goal: Goal,
  task: Task,
): TurnContext {
  const commands = commandsOf(workspace.spec);
  if (needsNoModel(task, commands))
    return { ...turnContext, actor: "engine", builder: directBuilder(task, commands, files) };
  return { ...turnContext, builder: chooseBuilder(goal.builder, { quick: task.lane === "quick" }) };
}

async function changedEarlier({ history, workspace }: GoalCheckout, goal: Goal, task: Task): Promise<string[]> {
  const standing = standingAttempt(goal.attempts);
  if (standing?.task !== task.number || !standing.tree) return [];
  return (await history.changedFiles(workspace.head, standing.tree)).map(({ path }) => path);
}

function lastDeclined({ proposals }: Goal): string | undefined {
  return proposals.findLast(({ state }) => state === "declined")?.id;
}
