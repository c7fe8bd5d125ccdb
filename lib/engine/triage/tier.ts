import { isTestFile } from "../../domain/file-kinds";
import { type Tier, tiers } from "../../domain/goals/autonomy";
import type { ChangedFile } from "../../domain/goals/proposal";
import type { Review } from "../../domain/goals/review";
import type { Task } from "../../domain/goals/task";

/** `kept`: keep-or-kick gave it to the quick lane. `critical`: it touches a blast-radius area. */
export function planTier(task: Pick<Task, "files" | "kind">, facts: { kept: boolean; critical: boolean }): Tier {
  if (facts.critical) return "critical";
  const kind = task.kind?.trim().toLowerCase();
  if (kind === "design") return "high";
  const files = [...new Set(task.files)];
  if (facts.kept && files.length === 1) return "trivial";
  const isUnsure = files.length === 0 || kind === "unclear" || files.some((file) => /\*|\/$/.test(file));
  return higher(isUnsure ? "standard" : "low", tierForBreadth(files.filter((file) => !isTestFile(file)).length));
}

/** A change that outgrows its tier is moved up. Nothing moves it down. */
export function tierForChange(current: Tier, changed: ChangedFile[], critical: boolean): Tier {
  if (critical) return "critical";
  const files = changed.filter(({ path }) => !isTestFile(path));
  const isSlight = files.every(
    (file) => file.change !== "removed" && file.linesAdded + file.linesRemoved <= mostTrivialLines,
  );
  return higher(current, higher(isSlight ? "trivial" : "low", tierForBreadth(files.length)));
}

export type Machinery = {
  /** Only the task's own verifier runs after each try, of the project's commands. */
  express: boolean;
  /** The structure gates run after each try, and not only at the end. */
  structure: boolean;
  reviewers: Review["role"][];
};

/** Security gates and the test-integrity guard run at every tier. */
export function machineryOf(tier: Tier): Machinery {
  const atLeast = (floor: Tier): boolean => higher(tier, floor) === tier;
  const reviewers = atLeast("high") ? (["reviewer", "architecture-critic"] as const) : (["reviewer"] as const);
  return { express: !atLeast("low"), structure: atLeast("standard"), reviewers: atLeast("low") ? [...reviewers] : [] };
}

/** Added plus removed, so ten edited lines. */
const mostTrivialLines = 20;

function tierForBreadth(files: number): Tier {
  if (files > 5) return "high";
  if (files > 2) return "standard";
  return files === 2 ? "low" : "trivial";
}

function higher(one: Tier, other: Tier): Tier {
  return tiers.indexOf(one) >= tiers.indexOf(other) ? one : other;
}
