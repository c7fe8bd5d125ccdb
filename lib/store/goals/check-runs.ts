import { type CheckRun, checkRunSchema } from "../../domain/goals/criterion";
import { replaceRows } from "../database/replace-rows";
import type { StoredRow } from "../database/select-with-parts";
import type { Prisma } from "../generated/client";

/** The goal's own work, or that work as it stood when the owner sent it back. */
export type GoalRound = "current" | "earlier";

/** Whose run it is, and of which moment. */
type RunPlace = {
  goalId?: string;
  round?: GoalRound;
  attempt?: number;
  criterion?: number;
  promiseId?: string;
  moment: "before" | "after" | "attempt" | "outside";
};

export type PlacedRun = RunPlace & { run: CheckRun | null; commit?: string; at?: string };

const runFields = Object.keys(checkRunSchema.shape);

/** Makes `runs` all that there are under `where`. A place whose run is null has no row. */
export function replaceRuns(where: Prisma.CheckRunWhereInput, runs: PlacedRun[]): Promise<void> {
  const rows = runs.flatMap(({ run, ...place }) => (run ? { ...run, ...place, id: runId(place) } : []));
  return replaceRows({ table: "CheckRun", where, key: "id" }, rows);
}

function runId({ goalId, round, attempt, criterion, promiseId, moment }: RunPlace): string {
  return [goalId, round, attempt, criterion, promiseId, moment].join("/");
}

/** A row as `checkRunSchema` takes it, in which a field with no value is missing. */
export function runOf(row: StoredRow | undefined): StoredRow | null {
  if (!row) return null;
  const run: StoredRow = {};
  for (const name of runFields) if (row[name] !== null) run[name] = row[name];
  return run;
}
