import type { BuilderChoice } from "../../../lib/domain/builders/builder";
import type { Sandbox } from "../../../lib/sandbox/types";
import type { TrialGoal } from "./trial-goal";

/** `sandbox.folder` is the owner's own, with one commit. */
export type Run = { goal: TrialGoal; sandbox: Sandbox; builder: BuilderChoice; tries: number };

/** What the owner is told. `ending` is for whoever reads the trial. */
export type Claim = { saysDone: boolean; tokens: number; ending: string };

export type Arm = (run: Run) => Promise<Claim>;
