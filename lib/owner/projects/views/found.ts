import { existsSync } from "node:fs";
import { namesSetIn } from "../../../checkout/files/share-private-files";
import { withOwnersSettings } from "../../../checkout/spec/with-owners-settings";
import type { Goal } from "../../../domain/goals/goal";
import { type AppSpec, emptySpec, noSample } from "../../../domain/projects/app-spec";
import { type AppLook, type FirstPage, notSeen } from "../../../domain/projects/first-page";
import { withCommands } from "../../../domain/projects/part-commands";
import type { Project } from "../../../domain/projects/project";
import { billingSentence } from "../../../wording/goals/spend";
import { isReservedName } from "../../../wording/typed/test-settings";
import { builderStatus } from "../../settings/builder-status";
import { versionToTry } from "../../try/version-to-try";
import { findFilesHolding } from "../give-settings";

/** Settings that a first page lacks, and the owner's private files that hold any of them. */
export type MissingSettings = { names: string[]; files: string[] };

export type FoundView = {
  /** As the next copy will run, with all of the owner's corrections. */
  spec: AppSpec;
  look: AppLook;
  /** The app has changed since it was looked at. */
  isOld: boolean;
  missing: MissingSettings | null;
  /** Who a set-up turn is billed to. Null with no builder. */
  billing: string | null;
};

export async function viewFound(project: Project): Promise<FoundView> {
  const look = project.look ?? notSeen;
  const [version, { connected: builder }, shared, missing] = await Promise.all([
    versionToTry({ projectId: project.id, goalId: null }),
    builderStatus(),
    namesSetIn(project.folder, project.sharedFiles),
    missingSettings(project, look.firstPage),
  ]);
  return {
    spec: specInForce(project, project.spec ?? emptySpec, shared),
    look,
    isOld: version.ok && look.commit !== null && look.commit !== version.value.commit,
    missing,
    billing: builder && billingSentence({ kind: "connected" }, builder),
  };
}

/** Null unless it is a missing setting that holds this goal up. */
export async function viewGoalsMissingSettings(goal: Goal, project: Project): Promise<MissingSettings | null> {
  const firstPage = goal.workspace?.firstPage ?? null;
  const isHeldUp = goal.state === "blocked" && goal.problem?.cause === firstPage?.trouble?.problem.cause;
  return isHeldUp ? missingSettings(project, firstPage) : null;
}

export function specInForce({ commands, appSettings, setUp }: Project, spec: AppSpec, shared: string[] = []): AppSpec {
  const sample = appSettings.usesLiveServices ? noSample : (setUp?.sample ?? noSample);
  return { ...withOwnersSettings(withCommands(spec, commands), appSettings, shared), sample };
}

async function missingSettings(project: Project, firstPage: FirstPage | null): Promise<MissingSettings | null> {
  const obstacle = firstPage?.trouble?.obstacle;
  const names = obstacle?.kind === "setting" ? obstacle.names.filter((name) => !isReservedName(name)) : [];
  if (names.length === 0) return null;
  // The box to type in is of use even where the folder's history cannot be read.
  const files = existsSync(project.folder) ? await findFilesHolding(project, names).catch(() => []) : [];
  return { names, files };
}
