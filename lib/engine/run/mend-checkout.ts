import { ok, type Result } from "../../domain/problem";
import { openGoalCheckout, unkeptTree } from "../goal-checkout";
import type { StepContext } from "../step";

/** A copy can be deleted, a git killed, and a builder can remove the installed packages. None of that is the work's fault. */
export async function mendCheckout(
  context: StepContext,
  { needsPackages }: { needsPackages: boolean },
): Promise<Result> {
  const checkout = openGoalCheckout(context);
  const { head } = checkout.workspace;
  if (!(await checkout.reopen())) {
    const missing = await context.repository.findMissingWork(checkout.workspace);
    if (missing) return { ok: false, problem: missing };
    await checkout.create({ kind: "linked", commit: head });
    await checkout.reset(head, unkeptTree(context));
  }
  if (!needsPackages || (await checkout.isInstalled())) return ok();

  // From the last list of packages that was vetted, never from one that the builder has edited since.
  const tree = await checkout.snapshot();
  await checkout.reset(head);
  const installed = await checkout.install();
  await checkout.reset(head, tree);
  return installed;
}
