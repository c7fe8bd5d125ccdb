import { chooseBuilder } from "../../agents/choose-builder";
import { answerQuestion } from "../../agents/roles/advise";
import { openCheckout } from "../../checkout/open-checkout";
import { orderFor } from "../../checkout/order-for";
import { actions } from "../../domain/actions/action-table";
import { spendCapReached } from "../../domain/builders/spending";
import type { Proposal } from "../../domain/goals/proposal";
import { ok, type Result } from "../../domain/problem";
import { copyExists } from "../../git/copies/working-copy";
import { act } from "../../policy/approvals/act";
import { transact } from "../../store/database/database";
import { getGoal } from "../../store/goals/goals";
import { findProposal, updateProposal } from "../../store/goals/proposals";
import { goalCopy } from "../../store/home/copy-folders";
import { getProject } from "../../store/projects/projects";
import { proposalWording } from "../../wording/proposals/proposal-wording";

/** Answers the owner's question about a proposal. Where no model can, they get what we know for certain. */
export async function answerOwner(proposalId: string, index: number, signal: AbortSignal): Promise<Result> {
  const proposal = await findProposal(proposalId);
  const question = proposal?.questions[index];
  if (!proposal || !question || question.answer) return ok();

  const said = await askArchitect(proposal, question.text, signal).catch(() => null);
  if (signal.aborted) return ok();
  const { effect, risk, ifDeclined } = proposalWording(proposal);
  const cap = said === null && spendCapReached(await getGoal(proposal.goalId));
  const why = cap
    ? `This goal is at its limit on ${cap}, so we asked no builder.`
    : "No builder could answer just now.";
  const known = `${why} Here is what we know. If you say yes: ${effect} ${risk} If you say no: ${ifDeclined}`;
  const answer = said === null ? { text: known, by: "wheelhouse" as const } : { text: said, by: "builder" as const };
  await transact(async () => {
    const questions = (await findProposal(proposalId))?.questions ?? [];
    if (questions[index])
      await updateProposal(proposalId, { questions: questions.with(index, { ...question, answer }) });
  });
  return ok();
}

async function askArchitect(proposal: Proposal, question: string, signal: AbortSignal): Promise<string | null> {
  const goal = await getGoal(proposal.goalId);
  const copy = goalCopy(goal.id);
  if (goal.builder.kind === "practice" || !copyExists(copy)) return null;
  const where = { projectId: goal.projectId, goalId: goal.id };
  const checkout = openCheckout(orderFor(await getProject(goal.projectId), copy.root, true), { signal });
  const turnContext = { ...where, checkout, signal, builder: chooseBuilder(goal.builder) };
  const action = { ...where, actionId: actions.secondOpinion.id, actor: "owner", payload: { step: "answer" } } as const;
  const acted = await act(action, () => answerQuestion(turnContext, goal, proposal, question));
  return acted.status === "done" && acted.value.ok ? acted.value.value.summary : null;
}
