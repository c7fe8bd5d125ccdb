import { createHash } from "node:crypto";
import { actions } from "../../domain/actions/action-table";
import { blocked, both, type GoalChange } from "../../domain/goals/goal-change";
import type { Proposal, ReservedFile } from "../../domain/goals/proposal";
import { loadPolicy } from "../../policy/approvals/load-policy";
import { classify } from "../../policy/classify";
import { engineActs } from "../engine-acts";
import { type EngineStep, required } from "../step";

/** Marks the plan ready. From Checkpoint on that is the owner's to do, and the plan names the reserved files that it will touch. */
export const approvePlan: EngineStep = {
  actionId: null,
  async run(context) {
    const { goal, project } = context;
    const policy = await loadPolicy({ projectId: project.id, goalId: goal.id });
    const tasks = goal.tasks
      .filter(({ ready }) => !ready)
      .map(({ number, title, files, tier }) => ({ number, title, files, tier: required(tier, "tier") }));
    const reserved = tasks.flatMap(({ number, files }) =>
      files.flatMap((path): ReservedFile[] => {
        const classified = classify({ actionId: actions.editCopy.id, actor: "implementer", path }, policy);
        return classified.class === "R" ? [{ task: number, path, actionId: classified.actionId }] : [];
      }),
    );
    const fingerprint = `plan:${createHash("sha256").update(JSON.stringify(tasks)).digest("hex")}`;

    const planAgain = async ({ id, reason }: Proposal): Promise<GoalChange> => {
      const dropped = { set: { tasks: goal.tasks.filter(({ ready }) => ready) }, spends: [id] };
      // With no reason to go on, a new plan would be a guess at the owner's cost.
      return reason
        ? dropped
        : both(
            dropped,
            blocked({
              cause: "You said no to the plan.",
              next: "Nothing was built. Give a hint about what you want, and we will plan again.",
              remedy: "hint",
            }),
          );
    };
    return engineActs(
      context,
      {
        actionId: actions.markPlanReady.id,
        payload: { step: "approve-plan" },
        asking: { subject: { kind: "plan", tasks, reserved }, fingerprint },
      },
      async () => ({ set: { tasks: goal.tasks.map((task) => ({ ...task, ready: true })) } }),
      planAgain,
    );
  },
};
