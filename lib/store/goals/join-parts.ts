import { checkSchema } from "../../domain/goals/criterion";
import type { StoredRow } from "../database/select-with-parts";
import { type GoalRound, runOf } from "./check-runs";

const criterionMarks = ["stepsFor", "givenUp", "takenBack", "isChange", "takesOut"];

/** A goal's row and its parts, in the shape that `goalSchema` reads. Nothing is judged here, so any row gets through. */
export function joinParts(row: StoredRow): StoredRow {
  const [earlier] = partsOf(row, "earlierRound");
  const goal = {
    ...row,
    ...listsOf(row, "current"),
    draft: partsOf(row, "draft")[0] ?? null,
    earlierRound: earlier ? { ...earlier, ...listsOf(row, "earlier") } : null,
    attempts: partsOf(row, "attempts").map((attempt) => withRuns(attempt, partsOf(row, "runs"))),
  };
  const damaged = Object.keys(row.damaged ?? {}).map((field) => [field, undefined]);
  return Object.assign(goal, Object.fromEntries(damaged));
}

function partsOf(row: StoredRow, name: string): StoredRow[] {
  return (row[name] ?? []) as StoredRow[];
}

function listsOf(row: StoredRow, round: GoalRound): StoredRow {
  const inRound = (name: string): StoredRow[] => partsOf(row, name).filter((part) => part.round === round);
  const runs = new Map(inRound("runs").map((run) => [`${run.moment} ${run.criterion} ${run.promiseId}`, run]));
  const runsOf = (criterion: unknown, promiseId: unknown): StoredRow => ({
    before: runOf(runs.get(`before ${criterion} ${promiseId}`)),
    after: runOf(runs.get(`after ${criterion} ${promiseId}`)),
  });
  const promised = new Map(partsOf(row, "promised").map((promise) => [promise.id, promise]));
  return {
    criteria: inRound("criteria").map((each) => ({ ...criterionOf(each), ...runsOf(each.number, null) })),
    tasks: inRound("tasks"),
    promises: inRound("promises").map(({ promiseId: id, retired, check: heldTo, followed }) => {
      const { text, check } = promised.get(id) ?? {};
      // A promise that cannot be read must not take with it every goal that was held to it.
      const read = checkSchema.safeParse(heldTo ?? check).data ?? null;
      const said = (read?.kind === "steps" && read.sentence) || text;
      return { id, text: said, check: read, retired, ...(followed ? { followed } : {}), ...runsOf(null, id) };
    }),
  };
}

/** A mark that is not set is stored as null, and read as missing. */
function criterionOf(row: StoredRow): StoredRow {
  return Object.fromEntries(
    Object.entries(row).filter(([name, value]) => value !== null || !criterionMarks.includes(name)),
  );
}

function withRuns(attempt: StoredRow, runs: StoredRow[]): StoredRow {
  if (attempt.results === null) return attempt;
  const own = runs.filter((run) => run.attempt === attempt.number);
  const checks = own.flatMap((run) => (run.criterion === null ? [] : { criterion: run.criterion, run: runOf(run) }));
  const promises = own.flatMap((run) => (run.promiseId === null ? [] : { id: run.promiseId, run: runOf(run) }));
  return { ...attempt, results: { ...Object(attempt.results), checks, promises } };
}
