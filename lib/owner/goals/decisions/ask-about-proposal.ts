import { limits } from "../../../domain/goals/limits";
import { fail, ok, type Result } from "../../../domain/problem";
import { updateProposal } from "../../../store/goals/proposals";
import { enqueueJob } from "../../../store/jobs";
import { tooLong } from "../../../wording/typed/too-long";
import { withPendingProposal } from "./answer-proposal";

/** Asking decides nothing: the proposal stays pending, and the worker writes the answer beside it. */
export async function askAboutProposal(proposalId: string, typed: string): Promise<Result> {
  const text = typed.trim();
  if (text === "") return fail("The question is empty.", "Type what you would like to know.");
  if (text.length > limits.hintCharacters) return tooLong("The question", limits.hintCharacters);
  return withPendingProposal(proposalId, async ({ questions }) => {
    if (questions.at(-1)?.answer === null)
      return fail("Your last question has not been answered yet.", "Wait for it, then ask again.");
    if (questions.length >= limits.questions)
      return fail("That is as many questions as one decision can hold.", "If you are still not sure, say no.");
    await updateProposal(proposalId, { questions: [...questions, { text, answer: null }] });
    await enqueueJob({ kind: "answer-question", proposalId, index: questions.length });
    return ok();
  });
}
