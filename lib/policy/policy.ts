import type { Actor } from "../domain/audit";
import type { ActionClass, Dial } from "../domain/goals/autonomy";

/** Facts about one use of an action that the five-step triage asks about, and that only its caller can know. */
export type Trait =
  "architecture-decision" | "business-choice" | "may-lose-work" | "crosses-tasks" | "in-doubt" | "for-owners-eyes";

/** `path` is relative to the project's top folder. */
export type ActionRequest = { actionId: number; actor: Actor; path?: string; host?: string; traits?: Trait[] };

export type PolicyFolders = { project: string | null; home: string };

export type Override = { actionId: number; class: ActionClass };

/** All that classifying depends on, besides the action itself. */
export type Policy = {
  dial: Dial;
  /** Each holds the dial at least this tight, for the reason given. */
  floors: { dial: Dial; reason: string }[];
  /** A project file that git tracks came from elsewhere, and may only tighten. */
  overrides: { owner: Override[]; project: Override[]; projectMayLoosen: boolean };
  forbiddenZones: string[];
  allowedHosts: string[];
  /** Where the work is done and where Wheelhouse keeps its data, so that full paths in a command can be placed. */
  places?: PolicyFolders;
};

export type Classification = { class: ActionClass; actionId: number; trace: string[] };
