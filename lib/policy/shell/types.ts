import type { ActionRequest, PolicyFolders } from "../policy";

/** One word of a command. Unless it is `known`, `text` still holds a `$NAME` or the like. */
export type Arg = {
  text: string;
  known: boolean;
  /** It stands for all the files that a search finds. */
  many?: boolean;
};

/** What a program reads. `text` and `files` are there when they can be told without running anything. */
export type Input = { from: "pipe" | "file" | "inline"; text?: string; files?: Arg[] };

/** One thing that a command would do, with our sentence for it. `unclear` says what the builder must put right. */
export type Effect = Omit<ActionRequest, "actor"> & { effect: string; unclear?: string };

/** What the shell would know at this point of the command. */
export type ShellScope = {
  /** Relative to the project's top folder, or a full path. */
  folder: string;
  /** Variables that hold the result of `mktemp`. */
  scratchNames: Set<string>;
  places: PolicyFolders | undefined;
  depth: number;
};

export type ShellCall = {
  program: string;
  args: Arg[];
  input: Input | null;
  scope: ShellScope;
  /** For a program that runs another: as words, or as shell text. Either starts in `scope` unless told otherwise. */
  run: (words: Arg[], scope?: ShellScope) => Effect[];
  runText: (script: Arg, scope?: ShellScope) => Effect[];
};

export type ProgramReader = (call: ShellCall) => Effect[];

/** One reader for several programs, named with commas between. */
export function forAll(names: string, program: ProgramReader): Record<string, ProgramReader> {
  return Object.fromEntries(names.split(",").map((name) => [name, program]));
}
