import type { Release, ReleaseChange } from "../domain/live/release";
import type { Project } from "../domain/projects/project";

export type ReleaseOptions = {
  /** On the command line, the publish command gets the variables of the shell that it was typed in. */
  ownEnvironment?: NodeJS.ProcessEnv;
  /** For the publish command. */
  timeoutMs?: number;
  onChange?: (release: Release) => void;
};

export type ReleaseContext = ReleaseOptions & {
  release: Release;
  project: Project;
  signal: AbortSignal;
  /** Records part of a phase's result. It rejects once the release is no longer ours. */
  save: (change: ReleaseChange) => Promise<Release>;
};
