import type { VisitInput, VisitKind, VisitOutput } from "../browser/visitors";
import type { SampleSetUp } from "../domain/goals/check-set-up";
import type { CheckRun } from "../domain/goals/criterion";
import type { Problem, Result } from "../domain/problem";
import type { AppSpec, Service } from "../domain/projects/app-spec";
import type { CommandResult } from "../domain/projects/command-result";
import type { CheckCommandName } from "../domain/projects/commands";
import type { Carried } from "../domain/projects/kept-data";
import type { Project } from "../domain/projects/project";
import type { History } from "../git/types";
import type { ProcessResult, RunOptions } from "../sandbox/types";
import type { WorkingFiles } from "./files/working-files";
import type { Entered } from "./kept-data/watch-entered";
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

/** What a preview starts with. `kept` is what the owner entered in an earlier one, and goes on top of `sample`. */
export type PreviewStart = { sample?: SampleSetUp; kept?: Uint8Array };

export type PreviewEntries = {
  /** False too when the sample that it was given failed. */
  hasSample: boolean;
  /** Null when it was given no kept data. */
  carried: Carried | null;
  entered: Result<Entered>;
  /** The owner has filled something in on its pages. */
  wasUsed: boolean;
  /** Its pages write to IndexedDB, which is not kept. */
  usesOwnDatabase: boolean;
};

/** One of the project's commands in one part, which is known by its place in the spec. */
export type PartResult = { part: number; name: CheckCommandName; result: CommandResult };

/**
 * A copy of an app that can be installed, run and visited. It owns the sandbox, the services, the variables and the caches.
 * Arguments and results are plain data, but for those of `files` and `history`, which are read a piece at a time. Nothing is
 * started until a call needs it.
 */
export type Checkout = {
  /** The paths that its commands see: that of its files, and a place beside them that they can write too. */
  folder: string;
  scratch: string;
  confined: boolean;
  files: WorkingFiles;
  history: History;

  /** Lays the files out, in place of whatever was there. */
  create: (source: CheckoutSource) => Promise<Result>;
  /** Whether the files that an earlier process laid out can still be used. It clears any lock that a killed git left. */
  reopen: () => Promise<boolean>;
  /** Makes its files those of `tree` on top of `commit`, plus the private files that the owner shares. */
  reset: (commit: string, tree?: string) => Promise<void>;
  /** Its files as a git tree, less what must never be committed. */
  snapshot: () => Promise<string>;
  /** Undoes what was done to the files of `tree`, and leaves all others, such as a build's output. */
  restoreTracked: (tree: string) => Promise<void>;
  /** The tree last stored or restored, with these files as its commit has them. */
  revertFiles: (files: string[]) => Promise<string>;
  /** Puts the commits `base..head` on top of `tip`, and gives each one's new id by its old. Null when they clash. */
  replay: (commits: { base: string; head: string }, tip: string) => Promise<Record<string, string> | null>;
  /** Notes what the project's own commands have just left lying about, so that it is never taken for the builder's work. */
  ignoreLeftovers: () => Promise<void>;
  /** Takes over what the checkout at `root` has noted in that way. */
  ignoreLeftoversOf: (root: string) => Promise<void>;
  /** Writes a file of the engine's: in the copy if it is among `ownFiles`, and otherwise beside it. With no copy, does nothing. */
  writeOwnFile: (file: string, content: string) => Promise<void>;

  /** What detection and the set-up make of its files, before the owner's corrections. */
  detectSpec: () => Promise<AppSpec>;
  /** How the files run that it was last made or reset to. */
  spec: () => Promise<AppSpec>;
  allowHosts: (hosts: string[]) => Promise<void>;
  /** The package registries, which only an install can reach, whatever is allowed. */
  registryHosts: () => Promise<string[]>;

  install: () => Promise<Result>;
  /** Whether all that the last good install left is still there. */
  isInstalled: () => Promise<boolean>;
  /** Removes the ignored files too, installed packages among them. */
  scrub: () => Promise<void>;

  /** Starts the services, and makes the app's tables and sample data. `notes` say how they differ from the real ones. */
  prepareData: () => Promise<Result<{ notes: string[] }>>;
  /** Makes the same with no network, gives the files that this edited, and puts them back. */
  trySample: () => Promise<string[]>;
  /** One command, on the data as the last one left it. */
  run: (request: RunRequest) => Promise<ProcessResult>;
  /** The project's own commands, part by part, each on fresh data. */
  runCommands: (names: readonly CheckCommandName[]) => Promise<PartResult[]>;
  /** A criterion's command, on fresh data. */
  runCheck: (command: string[], timeoutMs?: number) => Promise<CheckRun>;

  /** One visit in the checking browser, on fresh data. The app stays up for the next, until any other call that uses the files. */
  visit: <Kind extends VisitKind>(
    kind: Kind,
    input: VisitInput<Kind>,
    start?: { sample?: SampleSetUp },
  ) => Promise<Result<VisitOutput<Kind>>>;
  /** Asks its tables and these routes for one user's data, as a stranger and as a second user. The data is put back. */
  askAsOthers: (routes: DeclaredRoute[]) => Promise<Result<Asked>>;
  /** The app, live, for the owner's own browser. */
  start: (options?: PreviewStart) => Promise<Result<{ url: string }>>;
  /** What has been entered in it by now. Ask before it is stopped, though it may have ended by itself. */
  previewEntries: () => Promise<PreviewEntries | undefined>;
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
