import { actions } from "../../domain/actions/action-table";
import { testChangesIn } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import { blocked, both, type GoalChange } from "../../domain/goals/goal-change";
import type { Proposal } from "../../domain/goals/proposal";
import type { Task } from "../../domain/goals/task";
import { refuse } from "../../policy/approvals/act";
import { loadPolicy } from "../../policy/approvals/load-policy";
import { classify } from "../../policy/classify";
import type { Trait } from "../../policy/policy";
import { engineActs } from "../engine-acts";
import { openGoalCheckout } from "../goal-checkout";
import { appChanges } from "../judging/read-work";
import { type WeighedFile, weighChange } from "../judging/weigh-change";
import { promisesEndedBy } from "../proof/promises";
import { attemptOf, type EngineStep, required, type StepContext, taskOf, workspaceOf } from "../step";
import { cannotContinue } from "../stops";
import { commitTask } from "../tries/commit-task";

/** Keeps work that passed the gates, if the rules allow all that it really changed. The owner is asked once at most. */
export const keep: EngineStep = {
  actionId: null,
  async run(context) {
    const { goal, project, repository } = context;
    const { head } = workspaceOf(goal);
    const task = taskOf(goal);
    const attempt = attemptOf(goal);
    const tree = required(attempt.tree, "snapshot");
    const files = await appChanges(repository, goal, head, tree);
    const policy = await loadPolicy({ projectId: project.id, goalId: goal.id });
    const weighed = await weighChange(repository, goal, task, files, policy);

    const forbidden = weighed.filter(({ standing }) => standing === "forbidden");
    if (forbidden.length > 0) return undoForbidden(context, forbidden);

    const toAsk = weighed.filter(({ standing }) => standing === "to-ask");
    const reserved = toAsk.map(({ request, actionId }) => ({ task: task.number, path: request.path, actionId }));
    const checks = attempt.verdicts.filter(({ status }) => status !== "not-applicable").map(({ headline }) => headline);
    const retiredTests = required(attempt.results, "results").retiredTests.map(({ name }) => name);
    const ended = promisesEndedBy(goal, attempt);
    const endsPromises = ended.map(({ text }) => text);
    const subject = {
      kind: "keep-task" as const,
      task: task.number,
      title: task.title,
      files,
      checks,
      retiredTests,
      testChanges: testChangesIn(attempt.verdicts).map(({ headline }) => headline),
      endsPromises,
      reserved,
    };
    const patch = await repository.patchFingerprint(head, tree);
    const fingerprint = ["keep-task", task.number, patch, ...ended.map(({ id }) => id)].join(":");
    const asking = { subject, fingerprint };
    const keeping = {
      actionId: actions.keepTask.id,
      traits: outgrewUnseenPlan(goal, task),
      payload: { step: "keep", task: task.number },
    };
    const commit = (): Promise<GoalChange> => commitTask(context);
    const ifDeclined = async (declined: Proposal): Promise<GoalChange> => sendBack(goal, declined);

    const keepingAsks = classify({ ...keeping, actor: "engine" }, policy).class !== "A";
    // The question is put for a promise, or else for keeping, or else for the first reserved file. It shows the whole step.
    const [first] = [
      ...(ended.length > 0 ? [{ actionId: actions.changeTest.id, payload: { endsPromises } }] : []),
      ...(keepingAsks ? [] : toAsk.map(({ request }) => ({ ...request, payload: { path: request.path } }))),
    ];
    if (!first) return engineActs(context, { ...keeping, asking }, commit, ifDeclined);
    const thenKeep = (): Promise<GoalChange> =>
      engineActs(context, keepingAsks ? { ...keeping, asking } : keeping, commit);
    return engineActs(context, { ...first, asking }, thenKeep, ifDeclined);
  },
};

/** A High task needs at least Checkpoint. One that only became High, under a plan that the owner never saw, is shown now. */
function outgrewUnseenPlan({ proposals }: Goal, { tier, number }: Task): Trait[] {
  const seen = proposals.some(
    ({ subject, state }) =>
      subject.kind === "plan" && state === "used" && subject.tasks.some((task) => task.number === number),
  );
  return tier === "high" && !seen ? ["crosses-tasks"] : [];
}

function sendBack(goal: Goal, { id, reason, fingerprint }: Proposal): GoalChange {
  const objection = `The owner does not want it as it is${reason ? `: ${JSON.stringify(reason)}` : "."} Its edits are still in place.`;
  const rejected = objectTo(goal, objection, fingerprint, true);
  // The builder came back with the very same work, so another try would only spend more.
  if (goal.attempts.some(({ signature }) => signature === fingerprint))
    return both(rejected, cannotContinue({ builderSaid: null, declinedProposal: id }));
  if (reason) return rejected;
  return both(
    rejected,
    blocked({
      cause: "You chose not to keep this step.",
      next: "Nothing in your app changed. Give a hint about what should be different.",
      remedy: "hint",
    }),
  );
}

async function undoForbidden(context: StepContext, forbidden: WeighedFile[]): Promise<GoalChange> {
  const { goal } = context;
  const { head } = workspaceOf(goal);
  const paths = forbidden.map(({ request }) => request.path);
  const checkout = openGoalCheckout(context);
  await checkout.reset(head, required(attemptOf(goal).tree, "snapshot"));
  const tree = await checkout.revertFiles(paths);
  await checkout.reset(head, tree);

  for (const { request, actionId } of forbidden) {
    const action = {
      projectId: goal.projectId,
      goalId: goal.id,
      actor: "implementer" as const,
      actionId,
      payload: { path: request.path },
    };
    await refuse(action, "You do not allow this file to be changed, so we put it back.");
  }
  const objection = `The owner does not allow these files to be changed, and they have been put back: ${paths.join(", ")}`;
  const rejected = objectTo(goal, objection, `forbidden:${paths.join()}`, false, tree);
  const declinedProposal = forbidden.find(({ answer }) => answer)?.answer?.id;
  return declinedProposal ? both(rejected, cannotContinue({ builderSaid: null, declinedProposal })) : rejected;
}

function objectTo(
  goal: Goal,
  objection: string,
  signature: string,
  byOwner: boolean,
  tree = attemptOf(goal).tree,
): GoalChange {
  const attempt = attemptOf(goal);
  // Its runs still say which promises it broke, unless files have been put back.
  const results = tree === attempt.tree && attempt.results ? { ...attempt.results, commands: {} } : null;
  return {
    attempt: { ...attempt, state: "rejected", objection, signature, tree, results },
    events: [{ type: "sent-back", attempt: attempt.number, byOwner }],
  };
}
