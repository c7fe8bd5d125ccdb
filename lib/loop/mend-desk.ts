import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { ok, type Result } from "../model/problem";
import { clearStaleLock, copyExists, createCopy, type WorkingCopy } from "../workspace/working-copy";
import { type Desk, openDesk, unkeptTree } from "./desk";
import { type StepContext, workspaceOf } from "./step";

/** A copy can be deleted, a git killed, and a builder can remove the installed packages. None of that is the work's fault. */
export async function mendDesk(context: StepContext, { needsPackages }: { needsPackages: boolean }): Promise<Result> {
  const { head } = workspaceOf(context.goal);
  const desk = openDesk(context);
  if (copyExists(desk.copy)) await clearStaleLock(desk.copy);
  else {
    await createCopy(context.project.folder, desk.copy, head);
    await desk.reset(head, unkeptTree(context));
  }
  if (!needsPackages || (await isInstalled(desk.copy))) return ok();

  // From the last list of packages that was vetted, never from one that the builder has edited since.
  const tree = await desk.snapshot();
  await desk.reset(head);
  const installed = await installAndNote(desk);
  await desk.reset(head, tree);
  return installed;
}

/** Notes what a good install left, so that a missing or half-made one can be told from it. */
export async function installAndNote(desk: Desk): Promise<Result> {
  await forgetInstall(desk.copy);
  const installed = await desk.install();
  if (!installed.ok) return installed;
  const packages = path.join(desk.copy.folder, "node_modules");
  const names = (await readdir(packages).catch(() => [])).filter((name) => !name.startsWith("."));
  await writeFile(noteFile(desk.copy), JSON.stringify(names.map((name) => path.join(packages, name))));
  return ok();
}

export async function forgetInstall(copy: WorkingCopy): Promise<void> {
  await rm(noteFile(copy), { force: true });
}

async function isInstalled(copy: WorkingCopy): Promise<boolean> {
  const noted: string[] | null = await readFile(noteFile(copy), "utf8")
    .then(JSON.parse)
    .catch(() => null);
  return noted?.every((entry) => existsSync(entry)) ?? false;
}

function noteFile(copy: WorkingCopy): string {
  return path.join(copy.root, "installed.json");
}
