import { ok, type Result } from "../domain/problem";
import { clearStaleLock, isStillLinked } from "../git/copies/working-copy";
import { findMissingWork } from "../owner/backup/find-work";
import { openDesk, unkeptTree } from "./desk";
import { type StepContext, workspaceOf } from "./step";

/** A copy can be deleted, a git killed, and a builder can remove the installed packages. None of that is the work's fault. */
export async function mendDesk(context: StepContext, { needsPackages }: { needsPackages: boolean }): Promise<Result> {
  const { head } = workspaceOf(context.goal);
  const { checkout, copy } = openDesk(context);
  if (await isStillLinked(copy)) await clearStaleLock(copy);
  else {
    const missing = await findMissingWork(context.goal, context.project);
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
