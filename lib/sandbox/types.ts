/** One folder that a project's code may work in, and what it needs around it. */
export type Sandbox = {
  /** The working copy: the only place, besides `scratch`, that can be written. */
  folder: string;
  /** Outside the working copy, and writable: the home folder, temporary files, a Python environment. */
  scratch: string;
  /** Kept between goals of one project, for package downloads. Only the install profile can write it. */
  cache: string;
  /** Git folders that the working copy points at. Read-only, with their settings hidden. */
  gitFolders: string[];
  /** False only where no sandbox works and the owner has agreed, or for the practice project. */
  confined: boolean;
  /** Further folders to keep out of sight even where they lie inside the toolchain, such as the owner's own. */
  hidden?: string[];
  /** The only hosts that a confined command can reach, as `parseHost` gives them. None when absent. */
  allowedHosts?: string[];
  /** The app's settings. They take effect only inside, so that none can steer the program that makes the sandbox. */
  variables?: Record<string, string>;
  /** Services that a command finds on its own loopback. */
  services?: ServiceLink[];
  /** For a program that refuses to run as root, as Postgres does. It has the same rights either way. */
  avoidsRoot?: boolean;
  /** Ends whatever is running. */
  signal?: AbortSignal;
};

/** `socket` is a Unix socket of ours that leads to the service. It answers in the place of `hosts`. */
export type ServiceLink = { port: number; socket: string; hosts: string[] };

export type ProcessResult = {
  ending: "exited" | "timed-out" | "cancelled" | "could-not-start";
  exitCode: number | null;
  /** Standard output and error as they came, without colours. Past the cap, the middle is left out. */
  output: string;
  /** For an install, or with allowed hosts: the first 20 hosts that were asked for and refused. */
  refusedHosts?: string[];
  /** Likewise, the registries and allowed hosts that did not answer. */
  unreachableHosts?: string[];
};

export type RunOptions = {
  timeoutMs?: number;
  env?: Record<string, string>;
  /** Files or folders of ours that the command needs to read. */
  readable?: string[];
};

/** What a command finds at a path and below it. The rule with the longest path wins. */
export type PathRule = { path: string; access: "read" | "write" | "none" };
