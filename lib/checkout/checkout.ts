import type { VisitInput, VisitKind, VisitOutput } from "../browser/visitors";
import type { CheckRun } from "../domain/goals/criterion";
import type { Problem, Result } from "../domain/problem";
import type { AppSpec, Service } from "../domain/projects/app-spec";
import type { CommandResult } from "../domain/projects/command-result";
import type { CheckCommandName } from "../domain/projects/commands";
import type { Project } from "../domain/projects/project";
import type { ProcessResult, RunOptions } from "../sandbox/types";
import type { Asked, DeclaredRoute } from "./permissions/types";

/** What a project says of how its app is run. */
export type RunSettings = Pick<
  Project,
  "folder" | "commands" | "appSettings" | "setUp" | "allowedHosts" | "sharedFiles"
>;

export type CheckoutOrder = {
  project: RunSettings;
  /** Holds the copy and all that belongs to it. */
  root: string;
  /** Kept between checkouts, for packages and CDN files. */
  cache: string;
  /** False only where no sandbox works and the owner has agreed, or for the practice project. */
  confined: boolean;
  /** A goal's spec, whose checks hold whatever the files come to say. */
  frozen?: AppSpec;
  /** Files of the engine's own, which a snapshot leaves out and a reset removes. */
  ownFiles?: string[];
  /** What is built goes live, so it gets no stand-in, placeholder, test setting or private file. */
  isForRelease?: boolean;
};

export type CheckoutHooks = {
  /** Ends whatever is running. */
  signal?: AbortSignal;
  /** Called before a service is downloaded, which happens once on a computer. */
  onInstallService?: (kind: Service["kind"]) => unknown;
};

/**
 * `linked` shares the owner's repository, so that its snapshots can be committed and pushed. `apart` writes nothing
 * there, and with no commit takes the folder's files as they stand.
 */
export type CheckoutSource = { kind: "linked"; commit: string } | { kind: "apart"; commit: string | null };

/** `install` may reach the registries. `tool` is for a program of ours that reads the copy: no network and no services. */
export type RunRequest = RunOptions & { command: string | string[]; profile?: "install" | "tool" };

/** One of the project's commands in one part, which is known by its place in the spec. */
export type PartResult = { part: number; name: CheckCommandName; result: CommandResult };

/**
 * A copy of an app that can be installed, run and visited. It owns the sandbox, the services, the variables and the caches.
 * Every argument and result is plain data. Nothing is started until a call needs it.
 */
export type Checkout = {
  /** Where its files lie, for git and the builder's file tools, and a place beside them that commands can write too. */
  folder: string;
  scratch: string;
  confined: boolean;

  /** Lays the files out, in place of whatever was there. */
  create: (source: CheckoutSource) => Promise<Result>;
  /** Makes its files those of `tree` on top of `commit`, plus the private files that the owner shares. */
  reset: (commit: string, tree?: string) => Promise<void>;
  /** Its files as a git tree, less what must never be committed. */
  snapshot: () => Promise<string>;
  /** How the files run that it was last made or reset to. */
  spec: () => Promise<AppSpec>;
  allowHosts: (hosts: string[]) => Promise<void>;

  install: () => Promise<Result>;
  /** Whether all that the last good install left is still there. */
  isInstalled: () => Promise<boolean>;
  /** Removes the ignored files too, installed packages among them. */
  scrub: () => Promise<void>;

  /** Starts the services, and makes the app's tables and sample data. `notes` say how they differ from the real ones. */
  prepareData: () => Promise<Result<{ notes: string[] }>>;
  /** One command, on the data as the last one left it. */
  run: (request: RunRequest) => Promise<ProcessResult>;
  /** The project's own commands, part by part, each on fresh data. */
  runCommands: (names: readonly CheckCommandName[]) => Promise<PartResult[]>;
  /** A criterion's command, on fresh data. */
  runCheck: (command: string[], timeoutMs?: number) => Promise<CheckRun>;

  /** One visit in the checking browser, on fresh data. The app stays up for the next, until any other call that uses the files. */
  visit: <Kind extends VisitKind>(kind: Kind, input: VisitInput<Kind>) => Promise<Result<VisitOutput<Kind>>>;
  /** Asks its tables and these routes for one user's data, as a stranger and as a second user. The data is put back. */
  askAsOthers: (routes: DeclaredRoute[]) => Promise<Result<Asked>>;
  /** The app, live, for the owner's own browser. */
  start: () => Promise<Result<{ url: string }>>;
  /** Settles when what `start` started has ended, with the reason in the owner's words. */
  ended: () => Promise<string>;
  /** Ends the app, and gives what it printed for visits. The files that visits changed are put back. */
  stop: () => Promise<string>;

  /** A service that could not be set up or has died, which makes every result since worthless. */
  upset: () => Promise<Problem | null>;
  /** Ends the app and the services. The files stay. */
  close: () => Promise<void>;
  /** The same, and removes the files. */
  remove: () => Promise<void>;
};

/** Enough of a checkout to run a program of ours on its files. */
export type ToolRunner = Pick<Checkout, "folder" | "scratch" | "run">;

/** Has the app up for as long as `use` visits it. Files that are written after that are not taken for the app's data. */
export async function whileVisiting<Value>(checkout: Checkout, use: () => Promise<Value>): Promise<Value> {
  return use().finally(checkout.stop);
}
