import { chooseBuilder } from "../agents/choose-builder";
import type { TurnContext } from "../agents/run-role";
import type { Checkout } from "../checkout/checkout";
import { openCheckout } from "../checkout/open-checkout";
import { orderFor } from "../checkout/order-for";
import type { GateSettings } from "../domain/gates/gate-settings";
import type { GoalWorkspace } from "../domain/goals/goal";
import { standingAttempt } from "../domain/goals/task";
import type { Picture } from "../domain/picture";
import { frontPart } from "../domain/projects/app-spec";
import { accountForChecks } from "../domain/projects/set-up";
import { goalCopy, innerCopy, type WorkingCopy } from "../git/copies/working-copy";
import { savePicture } from "../store/projects/pictures";
import { commitChange } from "./commit-change";
import { type StepContext, workspaceOf } from "./step";
import { progressFile } from "./tries/progress-file";

/** A checkout, with what a goal's step needs around it. */
export type Desk = {
  checkout: Checkout;
  copy: WorkingCopy;
  site: TurnContext;
  workspace: GoalWorkspace;
  gateSettings: GateSettings;
  hasAccount: boolean;
  /** For checks that use the build's output. False when it failed. */
  build: () => Promise<boolean>;
  hasPages: () => Promise<boolean>;
  keepPicture: (picture: Picture) => Promise<string>;
  /** Lends another clean checkout, for a second opinion on what happened in this one. */
  withSpareCopy: (commit: string, use: (desk: Desk) => Promise<void>) => Promise<void>;
};

/** The goal's own copy. `mendDesk` has made sure of it before the step began. */
export function openDesk(context: StepContext): Desk {
  return deskAt(context, goalCopy(context.goal.id));
}

/** A checkout that no builder has touched, removed afterwards. */
export async function withCleanDesk<Value>(
  context: StepContext,
  commit: string,
  use: (desk: Desk) => Promise<Value>,
  copy = cleanCopy(context.goal.id),
): Promise<Value> {
  const desk = deskAt(context, copy);
  try {
    await desk.checkout.create({ kind: "linked", commit });
    return await use(desk);
  } finally {
    await desk.checkout.remove();
  }
}

export function cleanCopy(goalId: string): WorkingCopy {
  return innerCopy(goalId, "clean");
}

export function spareCopy(goalId: string): WorkingCopy {
  return innerCopy(goalId, "spare");
}

/** The edits of an attempt that is not kept yet. They stay for the next attempt to build on. */
export function unkeptTree({ goal }: StepContext): string | undefined {
  return standingAttempt(goal.attempts)?.tree ?? undefined;
}

export function deskAt(context: StepContext, copy: WorkingCopy): Desk {
  const { goal, project, signal, shift } = context;
  const checkout = checkoutAt(context, copy);
  return {
    checkout,
    copy,
    site: {
      projectId: project.id,
      goalId: goal.id,
      checkout,
      signal,
      builder: chooseBuilder(goal.builder),
      pace: shift?.paceFor(goal, signal),
    },
    workspace: workspaceOf(goal),
    gateSettings: { ...project.gateSettings, layers: [...project.gateSettings.layers, ...goal.layers] },
    hasAccount: accountForChecks(project.appSettings, workspaceOf(goal).spec.sample) !== null,
    build: async () => (await checkout.runCommands(["build"])).every(({ result }) => result.outcome === "passed"),
    hasPages: async () => frontPart(await checkout.spec()) !== undefined,
    keepPicture: (picture) => savePicture({ projectId: project.id, goalId: goal.id }, picture),
    withSpareCopy: (commit, use) => withCleanDesk(context, commit, use, spareCopy(goal.id)),
  };
}

/** A step has one checkout of each copy, so that its services start once. */
function checkoutAt({ goal, project, confined, signal, checkouts }: StepContext, { root }: WorkingCopy): Checkout {
  const { spec, hasOwnProgress } = workspaceOf(goal);
  const order = {
    ...orderFor(project, root, confined),
    // Until the baseline is taken, only the owner's own version is run, and the spec is found from that.
    frozen: goal.baseline ? spec : undefined,
    ownFiles: hasOwnProgress ? [] : [progressFile],
  };
  const checkout =
    checkouts.get(root) ??
    openCheckout(order, {
      signal,
      onInstallService: (service) => commitChange(goal, { events: [{ type: "installing-service", service }] }),
    });
  checkouts.set(root, checkout);
  return checkout;
}
