import type { TurnContext } from "../agents/run-role";
import type { Checkout } from "../checkout/checkout";
import { orderFor } from "../checkout/order-for";
import type { GateSettings } from "../domain/gates/gate-settings";
import type { SampleSetUp } from "../domain/goals/check-set-up";
import type { GoalWorkspace } from "../domain/goals/goal";
import { standingAttempt } from "../domain/goals/task";
import type { Picture } from "../domain/picture";
import { frontPart } from "../domain/projects/app-spec";
import { accountForChecks } from "../domain/projects/set-up";
import { goalCopy, innerCopy, type WorkingCopy } from "../store/home/copy-folders";
import { savePicture } from "../store/projects/pictures";
import { commitChange } from "./commit-change";
import type { EngineParts } from "./computer";
import { sampleOf } from "./proof/sample";
import { type StepContext, workspaceOf } from "./step";
import { ownFilesOf } from "./tries/progress-file";

/** A checkout, with what a goal's step needs around it. */
export type GoalCheckout = Checkout &
  Pick<EngineParts, "chooseBuilder"> & {
    turnContext: TurnContext;
    workspace: GoalWorkspace;
    gateSettings: GateSettings;
    hasAccount: boolean;
    sample: SampleSetUp | undefined;
    /** The app may talk to real services. */
    reachesOutside: boolean;
    /** For checks that use the build's output. False when it failed. */
    build: () => Promise<boolean>;
    hasPages: () => Promise<boolean>;
    keepPicture: (picture: Picture) => Promise<string>;
    /** Lends another clean checkout, for a second opinion on what happened in this one. */
    withSpareCopy: (commit: string, use: (checkout: GoalCheckout) => Promise<void>) => Promise<void>;
  };

/** The goal's own copy. `mendCheckout` has made sure of it before the step began. */
export function openGoalCheckout(context: StepContext): GoalCheckout {
  return goalCheckoutAt(context, goalCopy(context.goal.id));
}

/** A checkout that no builder has touched, removed afterwards. */
export async function withCleanCheckout<Value>(
  context: StepContext,
  commit: string,
  use: (checkout: GoalCheckout) => Promise<Value>,
  copy = cleanCopy(context.goal.id),
): Promise<Value> {
  const checkout = goalCheckoutAt(context, copy);
  try {
    await checkout.create({ kind: "linked", commit });
    return await use(checkout);
  } finally {
    await checkout.remove();
  }
}

/** For laying a copy out or removing it, when the goal has no workspace to run it by. It gets no private file. */
export function openBareCheckout({ computer, project, confined }: StepContext, { root }: WorkingCopy): Checkout {
  return computer.openCheckout(orderFor({ ...project, sharedFiles: [] }, root, confined));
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

export function goalCheckoutAt(context: StepContext, copy: WorkingCopy): GoalCheckout {
  const { goal, project, signal, goalRun, chooseBuilder } = context;
  const checkout = checkoutAt(context, copy);
  return {
    ...checkout,
    chooseBuilder,
    turnContext: {
      projectId: project.id,
      goalId: goal.id,
      checkout,
      signal,
      builder: chooseBuilder(goal.builder),
      pace: goalRun?.paceFor(goal, signal),
    },
    workspace: workspaceOf(goal),
    gateSettings: { ...project.gateSettings, layers: [...project.gateSettings.layers, ...goal.layers] },
    hasAccount: accountForChecks(project.appSettings, workspaceOf(goal).spec.sample) !== null,
    sample: sampleOf(goal),
    reachesOutside: project.allowedHosts.length > 0 || project.appSettings.usesLiveServices,
    build: async () => (await checkout.runCommands(["build"])).every(({ result }) => result.outcome === "passed"),
    hasPages: async () => frontPart(await checkout.spec()) !== undefined,
    keepPicture: (picture) => savePicture({ projectId: project.id, goalId: goal.id }, picture),
    withSpareCopy: (commit, use) => withCleanCheckout(context, commit, use, spareCopy(goal.id)),
  };
}

/** A step has one checkout of each copy, so that its services start once. */
function checkoutAt(
  { computer, goal, project, confined, signal, checkouts }: StepContext,
  { root }: WorkingCopy,
): Checkout {
  const workspace = workspaceOf(goal);
  const order = {
    ...orderFor(project, root, confined),
    // Until the baseline is taken, only the owner's own version is run, and the spec is found from that.
    frozen: goal.baseline ? workspace.spec : undefined,
    ownFiles: ownFilesOf(workspace),
  };
  const checkout =
    checkouts.get(root) ??
    computer.openCheckout(order, {
      signal,
      onInstallService: (service) => commitChange(goal, { events: [{ type: "installing-service", service }] }),
    });
  checkouts.set(root, checkout);
  return checkout;
}
