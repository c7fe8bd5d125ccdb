import { stripVTControlCharacters } from "node:util";
import { tokensOf } from "../../domain/builders/builder";
import { countedCost } from "../../domain/builders/usage";
import { criterionStatus, isByEye } from "../../domain/goals/criterion";
import { activeCriteria, type Goal, type GoalState } from "../../domain/goals/goal";
import type { Proposal } from "../../domain/goals/proposal";
import { buildReport } from "../../engine/report/report";
import { reportText } from "../../engine/report/report-text";
import { standInsOf } from "../../wording/goals/proven-words";
import { proposalWording } from "../../wording/proposals/proposal-wording";
import { exitCodes, print, printJson } from "../output";

type RunState = "done" | "waiting_user" | "blocked" | "stopped";

const runStates: Record<GoalState, RunState> = {
  done: "done",
  accepted: "done",
  waiting_user: "waiting_user",
  blocked: "blocked",
  stopped: "stopped",
  discarded: "stopped",
  // A run does not end in these, unless the owner acts in the dashboard at that very moment.
  draft: "waiting_user",
  working: "waiting_user",
};

/** Prints the result, and gives the exit code. The JSON is a public contract: add to it, and change nothing. */
export function printRunResult(goal: Goal, json: boolean): number {
  // Work is not done while part of it waits for the owner's verdict.
  const state = goal.state === "done" && activeCriteria(goal).some(isByEye) ? "waiting_user" : runStates[goal.state];
  const built = buildReport(goal);
  const report = reportText(built);
  // The goal's own branch is removed once the work is in the owner's.
  const branch = (goal.state === "accepted" ? goal.workspace?.target : goal.workspace?.branch) ?? null;
  const pending = goal.proposals.filter((proposal) => proposal.state === "pending");
  if (json) {
    printJson({
      state,
      stopReason: goal.state === "discarded" ? "owner" : goal.stopReason,
      iterations: goal.attempts.length,
      branch,
      report,
      criteria: goal.criteria
        .filter(({ withdrawn, givenUp }) => !withdrawn || givenUp)
        .map((criterion) => ({
          text: criterion.text,
          status: criterionStatus(criterion),
          standIns: standInsOf(criterion),
        })),
      uncovered: built.uncovered,
      alsoChanged: built.alsoChanged.map(({ page, sentence }) => ({ page, sentence })),
      tasks: goal.tasks.map(({ title, tier, triage }) => ({ title, tier, triage })),
      proposals: pending.map((proposal) => ({
        id: proposal.id,
        actionId: proposal.actionId,
        title: proposalWording(proposal).title,
        subject: proposal.subject,
        trace: proposal.trace,
      })),
      spent: {
        dollars: goal.usage.cost,
        estimate: goal.usage.cost === null ? countedCost(goal.usage) : null,
        tokens: tokensOf(goal.usage),
        seconds: Math.round(goal.workedMs / 1000),
      },
      problem: goal.problem && { cause: goal.problem.cause, next: goal.problem.next, details: goal.problem.details },
    });
  } else {
    const details = goal.problem?.details && `Details: ${goal.problem.details}`;
    const answer = pending.map(describeProposal).join("\n\n") || undefined;
    print(
      stripVTControlCharacters(
        [
          "",
          report,
          details,
          (state === "done" || goal.state === "done") && `The work is on the branch ${branch}.`,
          answer,
        ]
          .filter((part) => typeof part === "string")
          .join("\n\n"),
      ),
    );
  }
  if (state === "done") return exitCodes.good;
  return state === "waiting_user" ? exitCodes.waitingForOwner : exitCodes.notGood;
}

function describeProposal(proposal: Proposal): string {
  const { id, subject, trace } = proposal;
  const { question, effect, risk, recommendation } = proposalWording(proposal);
  const facts = subject.kind === "add-work" ? [] : [`Details: ${JSON.stringify(subject, null, 2)}`];
  const commands = `Answer in the dashboard, or with: wheelhouse approve ${id}, or: wheelhouse decline ${id} --reason TEXT`;
  return [question, effect, ...trace, risk, recommendation, ...facts, commands].join("\n");
}
