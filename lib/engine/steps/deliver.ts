import { createHash } from "node:crypto";
import { actions } from "../../domain/actions/action-table";
import { leftToJudge } from "../../domain/goals/also-changed";
import type { Goal } from "../../domain/goals/goal";
import { blocked, both, type GoalChange } from "../../domain/goals/goal-change";
import { followedPromises } from "../../domain/goals/promise";
import { reopen } from "../../domain/goals/reopen";
import { fail, ok, type Result } from "../../domain/problem";
import { act } from "../../policy/approvals/act";
import { updateProject } from "../../store/projects/projects";
import { openGoalCheckout } from "../goal-checkout";
import { type EngineStep, required, type StepContext, workspaceOf } from "../step";
import { notAllowed } from "../stops";
import { handDown } from "../tries/hand-down";
import { hasOwnProgress } from "../tries/progress-file";

/** "Add to my app" is Reserved: the first visit proposes it, and the visit after the owner's answer carries it out. */
export const deliver: EngineStep = {
  actionId: null,
  async run(context) {
    const { goal, project, repository } = context;
    const workspace = workspaceOf(goal);
    // After a crash, git knows better than our records.
    const landing = await repository.findLanding(workspace);
    if (landing) return accepted(context, landing);

    const { files } = required(goal.finalCheck, "final check");
    const toJudge = leftToJudge(goal);
    const fingerprint = [
      "add-work",
      await repository.patchFingerprint(workspace.base, workspace.head),
      ...(toJudge ? [createHash("sha256").update(JSON.stringify(toJudge)).digest("hex").slice(0, 16)] : []),
    ].join(":");
    const acted = await act(
      {
        actionId: actions.addWork.id,
        actor: "engine",
        traits: toJudge ? ["for-owners-eyes"] : [],
        projectId: project.id,
        goalId: goal.id,
        payload: { commit: workspace.head, target: workspace.target },
        // Standing: if the work cannot land yet, the approval still holds for as long as the patch is the same.
        asking: { subject: { kind: "add-work", files, ...(toJudge && { toJudge }) }, fingerprint, standing: true },
      },
      () => approveNewSteps(goal).then((approved) => (approved.ok ? repository.land(workspace) : approved)),
    );
    if (acted.status === "waiting") return { set: { state: "done" } };
    if (acted.status === "declined" && acted.proposal.reason && goal.builder.kind !== "practice") {
      return both(reopen(goal, [acted.proposal.reason]), { spends: [acted.proposal.id] });
    }
    if (acted.status !== "done") return notAllowed(acted);
    const landed = acted.value;
    if (!landed.ok) return blocked(landed.problem);
    return landed.value.kind === "landed"
      ? accepted(context, landed.value.landing)
      : combine(context, landed.value.tip);
  },
};

/** The owner's yes to the work was also their yes to the steps that it shows. */
async function approveNewSteps(goal: Goal): Promise<Result> {
  const newSteps = followedPromises(goal).map(({ text }) => text);
  if (newSteps.length === 0) return ok();
  const where = { projectId: goal.projectId, goalId: goal.id };
  const acted = await act(
    { ...where, actionId: actions.changeTest.id, actor: "owner", payload: { newSteps } },
    async () => {},
  );
  if (acted.status === "done") return ok();
  return fail(
    "This work changes the steps of a promise, and your rules say never to do that.",
    "Change that rule, then try again.",
    { remedy: "rules" },
  );
}

async function accepted(context: StepContext, landing: Goal["landing"]): Promise<GoalChange> {
  const { goal, project } = context;
  await handDown(goal);
  const spec = await openGoalCheckout(context).detectSpec();
  await updateProject(project.id, { spec });
  const spends = goal.proposals.filter(({ state }) => state === "approved").map(({ id }) => id);
  return { set: { state: "accepted", phase: "tidying", landing }, events: [{ type: "accepted" }], spends };
}

/** The app moved meanwhile. The work goes on top, and earns its proof again; the approval holds while the patch is the same. */
async function combine(context: StepContext, tip: string): Promise<GoalChange> {
  const { goal, repository } = context;
  const workspace = workspaceOf(goal);
  const replayed = await openGoalCheckout(context).replay(workspace, tip);
  if (!replayed) {
    return blocked({
      cause: "The work was not added, because your app has since changed in the same places.",
      next: "Your app is as it was. Start again from your app as it is now.",
      remedy: "rebuild",
    });
  }
  const head = required(replayed[workspace.head], "kept work");
  if ((await repository.changedFiles(tip, head)).length === 0) {
    // The owner has brought the same work in by hand.
    return accepted(context, await repository.findLanding({ ...workspace, head: tip }));
  }
  const branch = await repository.moveBranch(workspace.branch, head);
  return {
    set: {
      phase: "taking-baseline",
      workspace: { ...workspace, branch, base: tip, head, hasOwnProgress: await hasOwnProgress(repository, tip) },
      tasks: goal.tasks.map((task) => ({ ...task, commit: replayed[task.commit ?? ""] ?? null })),
      criteria: goal.criteria.map((criterion) => ({ ...criterion, beforeCommit: tip, before: null, after: null })),
      baseline: null,
      lastKept: null,
      earlierRound: null,
    },
    events: [{ type: "combined" }],
  };
}
