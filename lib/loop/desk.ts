import { chooseBuilder } from "../agents/choose-builder";
import type { Site } from "../agents/run-role";
import type { Stage } from "../browser/stage";
import { withStage } from "../checkout/app/with-stage";
import { installPackages } from "../checkout/commands/install-packages";
import { detectStack } from "../checkout/stacks/detect-stack";
import { findLaunch } from "../checkout/stacks/find-launch";
import type { AppSettings } from "../model/app-settings";
import type { GateSettings } from "../model/gate-settings";
import type { GoalWorkspace } from "../model/goal";
import type { Picture } from "../model/picture";
import { ok, type Result } from "../model/problem";
import { standingAttempt } from "../model/task";
import { runConfined } from "../sandbox/run-confined";
import type { Enclosure } from "../sandbox/types";
import { inHome } from "../store/paths";
import { savePicture } from "../store/pictures";
import { placeFile } from "../workspace/inside";
import { copyPrivateFiles } from "../workspace/private-files";
import { restore, snapshot } from "../workspace/snapshot";
import { createCopy, goalCopy, innerCopy, removeCopy, type WorkingCopy } from "../workspace/working-copy";
import { progressFile } from "./progress-file";
import { type StepContext, workspaceOf } from "./step";

/** A working copy, with all that a step does to one. */
export type Desk = {
  copy: WorkingCopy;
  enclosure: Enclosure;
  site: Site;
  workspace: GoalWorkspace;
  gateSettings: GateSettings;
  appSettings: AppSettings;
  /** Makes its files those of `tree` on top of `commit`, plus the private files that the owner shares. */
  reset: (commit: string, tree?: string) => Promise<void>;
  /** Its files as a git tree, less what must never be committed. */
  snapshot: () => Promise<string>;
  install: () => Promise<Result>;
  /** For checks that use the build's output. False when it failed. */
  build: () => Promise<boolean>;
  hasPages: () => Promise<boolean>;
  /** Has the app, as the folder holds it now, ready in a browser while `use` runs. */
  onStage: <Value>(use: (stage: Stage) => Promise<Value>) => Promise<Value>;
  keepPicture: (picture: Picture) => Promise<string>;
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
  const { project } = context;
  const desk = deskAt(context, copy);
  try {
    await createCopy(project.folder, desk.copy, commit);
    await desk.reset(commit);
    return await use(desk);
  } finally {
    await removeCopy(project.folder, desk.copy);
  }
}

export function cleanCopy(goalId: string): WorkingCopy {
  return innerCopy(goalId, "clean");
}

/** The edits of an attempt that is not kept yet. They stay for the next attempt to build on. */
export function unkeptTree({ goal }: StepContext): string | undefined {
  return standingAttempt(goal.attempts)?.tree ?? undefined;
}

export function deskAt({ goal, project, confined, signal, shift }: StepContext, copy: WorkingCopy): Desk {
  const workspace = workspaceOf(goal);
  const { commands, gitFolder, hasOwnProgress } = workspace;
  const { folder, scratch } = copy;
  const cache = inHome("cache", project.id);
  const enclosure = {
    folder,
    scratch,
    cache,
    gitFolders: [gitFolder],
    hidden: [project.folder],
    allowedHosts: project.allowedHosts,
    confined,
    signal,
  };
  return {
    copy,
    enclosure,
    site: {
      projectId: project.id,
      goalId: goal.id,
      enclosure,
      builder: chooseBuilder(goal.builder),
      pace: shift?.paceFor(goal, signal),
    },
    workspace,
    gateSettings: { ...project.gateSettings, layers: [...project.gateSettings.layers, ...goal.layers] },
    appSettings: project.appSettings,
    reset: async (commit, tree) => {
      await restore(copy, commit, tree);
      if (!hasOwnProgress) await placeFile(folder, progressFile, null);
      await copyPrivateFiles(project.folder, folder, project.sharedFiles);
    },
    snapshot: () => snapshot(copy, [...project.sharedFiles, ...(hasOwnProgress ? [] : [progressFile])]),
    install: async () => {
      // Unlike the others, this command follows from the list of packages, and vetted work may have changed that.
      const { install } = project.commands ? commands : (await detectStack(folder)).commands;
      return install ? installPackages(enclosure, install) : ok();
    },
    build: async () => !commands.build || (await runConfined(enclosure, commands.build)).exitCode === 0,
    hasPages: async () => (await findLaunch(folder, project.appSettings)) !== null,
    onStage: (use) => withStage(enclosure, project.appSettings, use),
    keepPicture: (picture) => savePicture({ projectId: project.id, goalId: goal.id }, picture),
  };
}
