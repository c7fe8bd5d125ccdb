import type { ActionRequest, Places } from "../policy";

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
export type Scope = {
  /** Relative to the project's top folder, or a full path. */
  folder: string;
  /** Variables that hold the result of `mktemp`. */
  scratchNames: Set<string>;
  places: Places | undefined;
  depth: number;
};

export type Call = {
  program: string;
  args: Arg[];
  input: Input | null;
  scope: Scope;
  /** For a program that runs another: as words, or as shell text. Either starts in `scope` unless told otherwise. */
  run: (words: Arg[], scope?: Scope) => Effect[];
  runText: (script: Arg, scope?: Scope) => Effect[];
};

export type Program = (call: Call) => Effect[];

/** One reader for several programs, named with commas between. */
export function forAll(names: string, program: Program): Record<string, Program> {
  return Object.fromEntries(names.split(",").map((name) => [name, program]));
}
