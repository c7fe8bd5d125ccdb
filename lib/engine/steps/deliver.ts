import { findSpec } from "../../checkout/spec/find-spec";
import { actions } from "../../domain/actions/action-table";
import type { Goal } from "../../domain/goals/goal";
import { blocked, both, type GoalChange } from "../../domain/goals/goal-change";
import { reopen } from "../../domain/goals/reopen";
import { changedFiles, patchFingerprint } from "../../git/changes";
import { moveBranch, replayOnto } from "../../git/history/goal-branch";
import { findLanding, landWork } from "../../git/history/land-work";
import { act } from "../../policy/approvals/act";
import { updateProject } from "../../store/projects/projects";
import { openDesk } from "../desk";
import { type EngineStep, required, type StepContext, workspaceOf } from "../step";
import { notAllowed } from "../stops";
import { handDown } from "../tries/hand-down";
import { hasOwnProgress } from "../tries/progress-file";

/** "Add to my app" is Reserved: the first visit proposes it, and the visit after the owner's answer carries it out. */
export const deliver: EngineStep = {
  actionId: null,
  async run(context) {
    const { goal, project } = context;
    const workspace = workspaceOf(goal);
    // After a crash, git knows better than our records.
    const landing = await findLanding(project.folder, workspace);
    if (landing) return accepted(context, landing);

    const { files } = required(goal.finalCheck, "final check");
    const fingerprint = await patchFingerprint(project.folder, workspace.base, workspace.head);
    const acted = await act(
      {
        actionId: actions.addWork.id,
        actor: "engine",
        projectId: project.id,
        goalId: goal.id,
        payload: { commit: workspace.head, target: workspace.target },
        // Standing: if the work cannot land yet, the approval still holds for as long as the patch is the same.
        asking: { subject: { kind: "add-work", files }, fingerprint: `add-work:${fingerprint}`, standing: true },
      },
      () => landWork(project.folder, workspace),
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

async function accepted(context: StepContext, landing: Goal["landing"]): Promise<GoalChange> {
  const { goal, project } = context;
  await handDown(goal);
  const spec = await findSpec(openDesk(context).checkout.folder, project.setUp, project.sharedFiles);
  await updateProject(project.id, { spec });
  const spends = goal.proposals.filter(({ state }) => state === "approved").map(({ id }) => id);
  return { set: { state: "accepted", landing }, events: [{ type: "accepted" }], spends };
}

/** The app moved meanwhile. The work goes on top, and earns its proof again; the approval holds while the patch is the same. */
async function combine(context: StepContext, tip: string): Promise<GoalChange> {
  const { goal, project } = context;
  const workspace = workspaceOf(goal);
  const replayed = await replayOnto(openDesk(context).copy, workspace, tip);
  if (!replayed) {
    return blocked({
      cause: "The work was not added, because your app has since changed in the same places.",
      next: "Your app is as it was. Start again from your app as it is now.",
      remedy: "rebuild",
    });
  }
  const head = required(replayed.get(workspace.head), "kept work");
  if ((await changedFiles(project.folder, tip, head)).length === 0) {
    // The owner has brought the same work in by hand.
    return accepted(context, await findLanding(project.folder, { ...workspace, head: tip }));
  }
  const branch = await moveBranch(project.folder, workspace.branch, head);
  return {
    set: {
      workspace: { ...workspace, branch, base: tip, head, hasOwnProgress: await hasOwnProgress(project.folder, tip) },
      tasks: goal.tasks.map((task) => ({ ...task, commit: replayed.get(task.commit ?? "") ?? null })),
      criteria: goal.criteria.map((criterion) => ({ ...criterion, beforeCommit: tip, before: null, after: null })),
      baseline: null,
      lastKept: null,
      earlierRound: null,
    },
    events: [{ type: "combined" }],
  };
}
