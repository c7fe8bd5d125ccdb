import type { Builder } from "../agents/builder";
import type { Checkout, CheckoutHooks, CheckoutOrder } from "../checkout/checkout";
import type { ReadableFiles } from "../checkout/files/working-files";
import type { BuilderChoice } from "../domain/builders/builder";
import type { Requirement } from "../domain/computer";
import type { Goal, GoalWorkspace } from "../domain/goals/goal";
import type { Problem, Result } from "../domain/problem";
import type { AppSpec } from "../domain/projects/app-spec";
import type { Project } from "../domain/projects/project";
import type { SetUp } from "../domain/projects/set-up";
import type { History, LandOutcome, NeededFile } from "../git/types";

/** All that the engine uses besides its database. The worker passes the real ones, and the engine's tests pass ones in memory. */
export type EngineParts = {
  computer: Computer;
  chooseBuilder: (choice: BuilderChoice, options?: { quick: boolean }) => Builder;
};

/** Where apps are kept and run. */
export type Computer = {
  openCheckout: (order: CheckoutOrder, hooks?: CheckoutHooks) => Checkout;
  openRepository: (project: Pick<Project, "id" | "folder">) => Repository;
  probeSandbox: () => Promise<Requirement>;
  hasBrowser: () => Promise<boolean>;
};

type Work = Pick<GoalWorkspace, "target" | "base" | "head">;

/** The owner's own folder and its history. Only `land` changes their files. */
export type Repository = History & {
  files: ReadableFiles;
  /** Where a goal would start from. Null when nothing has been saved yet. */
  startingPoint: () => Promise<Pick<GoalWorkspace, "base" | "target" | "gitFolder" | "unsavedFiles"> | null>;
  findSpec: (setUp: SetUp) => Promise<AppSpec>;
  /** Whether the packages of this commit may be installed. */
  vetPackages: (commit: string, options: { confined: boolean; signal?: AbortSignal }) => Promise<Result>;
  /** Private files that may explain a failure, likeliest first. One that holds any of `settings` counts as named. */
  findNeededFiles: (failureOutput: string, settings: string[]) => Promise<NeededFile[]>;

  commit: (tree: string, parent: string, message: string) => Promise<string>;
  /** Gives the branch that now holds `commit`, which has another name if the owner has taken this one over. */
  moveBranch: (branch: string, commit: string) => Promise<string>;
  deleteBranch: (branch: string) => Promise<void>;
  land: (work: Work) => Promise<Result<LandOutcome>>;
  findLanding: (work: Work) => Promise<Goal["landing"]>;

  /** What can befall a folder at any moment and makes every result worthless: it has gone, or its disk is full. */
  findUpset: () => Promise<Problem | null>;
  /** Puts in what a restored backup still holds for this folder. */
  finishRestore: () => Promise<Result>;
  findMissingWork: (workspace: GoalWorkspace) => Promise<Problem | null>;
};
