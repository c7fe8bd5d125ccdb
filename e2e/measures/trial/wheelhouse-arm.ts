import { tokensOf } from "../../../lib/domain/builders/builder";
import { approveProposal, declineProposal } from "../../../lib/owner/goals/decisions/answer-proposal";
import { submitGoalFile } from "../../../lib/owner/goals/draft/submit-goal-file";
import { recordProject } from "../../../lib/owner/projects/new/create-project";
import { proposalWording } from "../../../lib/wording/proposals/proposal-wording";
import { prepareProject } from "../../../lib/worker/jobs/prepare-project";
import { must, settle } from "../../support/settle";
import type { Arm } from "./arm";
import { ownersCheckFile } from "./trial-goal";

const mostQuestions = 10;

/** The whole loop on Autopilot. Its owner is a script who says yes to every card that does not advise no. */
export const wheelhouseArm: Arm = async ({ goal: { goal: text, criteria, ownerChecks }, sandbox, builder, tries }) => {
  const project = must(await recordProject({ kind: "folder", path: sandbox.folder }));
  must(await prepareProject(project.id));
  const file = {
    goal: text,
    criteria: Object.keys(criteria).map((each, index) => ({
      text: each,
      check: ownerChecks ? { command: ["node", ownersCheckFile(index)] } : null,
    })),
  };
  const { goalId } = must(
    await submitGoalFile(project.id, file, { builder, dial: "autopilot", limits: { maxIterations: tries } }),
  );

  let goal = await settle(goalId);
  for (let asked = 0; asked < mostQuestions && ["waiting_user", "done"].includes(goal.state); asked++) {
    const card = goal.proposals.find(({ state }) => state === "pending");
    if (!card) break;
    must(
      await (proposalWording(card).advisesNo
        ? declineProposal(card.id, "Keep to the goal as written.")
        : approveProposal(card.id)),
    );
    goal = await settle(goalId);
  }
  const ending = `${goal.problem?.cause ?? goal.state} (tries: ${goal.attempts.length}, questions: ${goal.proposals.length})`;
  return { saysDone: ["done", "accepted"].includes(goal.state), tokens: tokensOf(goal.usage), ending };
};
