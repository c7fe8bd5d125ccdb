import { z } from "zod";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import type { Proposal } from "../../domain/goals/proposal";
import type { Task } from "../../domain/goals/task";
import { proposalWording } from "../../wording/proposals/proposal-wording";
import { requireAnswer, type TurnContext, type TurnResult } from "../run-role";
import { readingTools } from "../tools/reading-tools";
import { brief, commandsOfGoal, describeProject, describeReported, listCriteria, listHints } from "./brief";
import { describeFailures } from "./feedback";

const answerSchema = z.object({ summary: z.string().trim().min(1).max(1500) });
type Advice = z.infer<typeof answerSchema>;

/** For a task that is a matter of design: how it should be done, for the owner to accept. */
export function chooseApproach(turnContext: TurnContext, goal: Goal, task: Task): Promise<TurnResult<Advice>> {
  return advise(turnContext, goal, {
    "Your job": "Choose an approach. In summary, say how this task should be done, and what that means for the owner.",
    "The task": `${task.title}\nFiles: ${task.files.join(", ")}`,
  });
}

/** For a pivot. The copy holds the last good work again. */
export async function chooseAnotherApproach(
  turnContext: TurnContext,
  goal: Goal,
  task: Task,
  history: string,
): Promise<TurnResult<Advice>> {
  const last = goal.attempts.at(-1);
  return advise(turnContext, goal, {
    "Your job":
      "Choose another approach. Every try at this task has failed, and its edits are gone. In summary, say how to do it in a really different way.",
    "The task": `${task.title}\nFiles: ${task.files.join(", ")}`,
    "What was settled about it": task.guidance ?? "",
    "The approach that failed last": task.newApproach ?? "",
    "Earlier tries": history,
    "What the last builder said, which is not checked": last?.summary ?? "",
    "How the last try failed": await describeFailures(turnContext.checkout.files, last?.verdicts ?? []),
  });
}

/** The owner's question about a proposal, answered by a fresh role that has no stake in it and can change nothing. */
export function answerQuestion(
  turnContext: TurnContext,
  goal: Goal,
  proposal: Proposal,
  question: string,
): Promise<TurnResult<Advice>> {
  const { effect, risk, undo, ifDeclined } = proposalWording(proposal);
  return advise(turnContext, goal, {
    "Your job":
      "Answer the owner's question about a decision, in summary. Do not push them either way. Say so if you do not know.",
    "The owner's question": question,
    "The decision": `${JSON.stringify(proposal.subject).slice(0, 6000)}\n${effect}\nRisk: ${risk}\nUndoing: ${undo}\nIf declined: ${ifDeclined}`,
  });
}

async function advise(turnContext: TurnContext, goal: Goal, job: Record<string, string>): Promise<TurnResult<Advice>> {
  return requireAnswer(turnContext, {
    role: "architect",
    instructions:
      "You advise an owner who cannot read code. Look at the app if you need to, then call finish with a few plain sentences in their language.",
    brief: brief({
      ...job,
      "The owner's goal": goal.text,
      ...describeReported(goal),
      Criteria: listCriteria(activeCriteria(goal)),
      "The owner's hints": listHints(goal.hints),
      ...(await describeProject(turnContext.checkout.files, commandsOfGoal(goal))),
    }),
    tools: readingTools,
    finish: { input: answerSchema },
  });
}
