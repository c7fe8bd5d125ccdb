import type { HeldBack } from "../../domain/live/held-back";
import type { CommandEnd, ReleaseProgress } from "../../domain/live/release";
import type { Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import type { Need } from "../online/app-needs";

/** A `secret` one becomes a variable of that name, for the command alone. */
export type HostField = {
  name: string;
  label: string;
  hint: string;
  secret?: true;
  usual?: string;
  optional?: true;
  /** Gives the answer to store, or why not. Null leaves it to the checks that any answer gets. */
  check?: (given: string, project: Project) => Promise<Result<string> | null>;
};

/** One version, laid out for its host. */
export type HostOrder = {
  projectId: string;
  commit: string;
  answers: Record<string, string>;
  /** As the owner approved it. */
  command: string;
  /** Holds exactly what goes online, for a host that takes `pages` or `source`. */
  site: string;
  /** A clean checkout of the commit. */
  checkout: string;
  /** What the owner has said may go to this host all the same. */
  allowed: HeldBack[];
  /** What git, ssh and npx need to act as the owner. */
  environment: NodeJS.Dict<string>;
};

/** With a `problem`, nothing is sent. */
export type HostReadiness = Partial<Pick<ReleaseProgress, "problem" | "stoppedBy" | "leftThere">>;

/** Everything about one way to publish. */
export type Host = {
  /** It is stored with projects and releases, so it never changes. */
  id: string;
  label: string;
  hint: string;
  fields: HostField[];
  /** The owner may give it secrets under names of their own. */
  takesOtherSecrets: boolean;
  /** What it is handed: the built `pages`, the `source` to build them from, the `history`, or an installed `checkout`. */
  takes: "pages" | "source" | "history" | "checkout";
  runs: Need[];
  /** In place of the usual reason why it cannot run an app's server. */
  whyNoServer?: string;
  waitSeconds: number;
  /** What will be done, for the owner and the audit log. */
  commandDetails: (answers: Record<string, string>) => string;
  /** Looks at what is at the host already. Nothing there may change. */
  getReady: ((order: HostOrder, app: { isPlainSite: boolean }) => Promise<HostReadiness>) | null;
  /** `run` runs one shell command with the project's secrets. It is never run twice, even after a crash. */
  send: (order: HostOrder, run: (command: string, folder: string) => Promise<CommandEnd>) => Promise<CommandEnd>;
};
