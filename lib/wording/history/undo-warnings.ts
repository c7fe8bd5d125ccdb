import { isDataFile } from "../../domain/file-kinds";
import type { GoalSummary } from "../../domain/goals/goal";
import type { AppPromise, PromiseEnding } from "../../domain/goals/promise";
import { capitalised, count, quoted } from "../count";

/** `pointed`: it is known to bear on this goal, and is not just true of every undo. */
export type UndoWarning = { pointed: boolean; title: string; text: string; examples: string[] };

export type PromiseRecords = { promises: AppPromise[]; endings: PromiseEnding[] };

const mostExamples = 3;
const reshapesData =
  /(^|\/)(migrations?|migrate|alembic|drizzle)[/.]|(^|\/)(schema|models)\.(prisma|rb|py|ts)$|\.sql$/i;
const holdsData = /(^|\/)(data|db|database|storage)(\/.*)?\.(json|ya?ml|txt)$|\.(csv|tsv|jsonl|ndjson|xlsx)$/i;

/** What to know before undoing `goal`, the gravest first. `later` are the goals added since, that are still in the app. */
export function undoWarnings(
  goal: GoalSummary,
  later: GoalSummary[],
  { promises, endings }: PromiseRecords,
): UndoWarning[] {
  const active = promises.filter(({ state }) => state === "active");
  return [dataWarning(goal), laterWarning(goal, later, active), ...promiseNotes(goal, active, endings)]
    .filter((warning) => warning !== null)
    .sort((first, second) => Number(second.pointed) - Number(first.pointed));
}

function dataWarning(goal: GoalSummary): UndoWarning {
  const published = "What is already online stays there until you publish again.";
  if (filesOf(goal).some((file) => reshapesData.test(file))) {
    return warning(
      true,
      "This work changed how your data is stored. Undo cannot change your data back.",
      `If that change was made to your database, it stays. The older app may then fail, and lost data stays lost. What people typed in stays too. Back up your data first. ${published}`,
    );
  }
  if (filesOf(goal).some((file) => isDataFile(file) || holdsData.test(file))) {
    return warning(
      true,
      "This work changed files that hold data.",
      `Those files go back to how they were, or go away if they were new. Keep a copy first. Data that is stored in other places does not go back. ${published}`,
    );
  }
  return warning(
    false,
    "Undo cannot bring back data.",
    `What people typed in stays as it is now. So does any change that was made to a database. ${published}`,
  );
}

function laterWarning(goal: GoalSummary, later: GoalSummary[], active: AppPromise[]): UndoWarning | null {
  if (later.length === 0) return null;
  const own = new Set(filesOf(goal));
  const close = later.filter((other) => filesOf(other).some((file) => own.has(file)));
  const atRisk = [...new Set([...close, ...later])].flatMap(({ id, text }) => {
    const held = active.filter(({ goalId }) => goalId === id);
    return held.length > 0 ? held.map((promise) => promise.text) : [text];
  });
  return warning(
    true,
    `${capitalised(count(later.length, "later goal"))} may rely on this work.`,
    "Undo runs no checks, so try your app when it is done. These could stop being true:",
    atRisk,
  );
}

function promiseNotes(goal: GoalSummary, active: AppPromise[], endings: PromiseEnding[]): UndoWarning[] {
  const ended = active.filter(({ goalId }) => goalId === goal.id).map(({ text }) => text);
  const revived = endings.filter(({ goalId }) => goalId === goal.id).map(({ text }) => text);
  return [
    warning(false, "We will stop checking what this work promised.", "", ended),
    warning(false, "What this work put an end to will count again.", "", revived),
  ].filter(({ examples }) => examples.length > 0);
}

function warning(pointed: boolean, title: string, text: string, all: string[] = []): UndoWarning {
  const more = all.length > mostExamples ? [`and ${all.length - mostExamples} more`] : [];
  return { pointed, title, text, examples: [...all.slice(0, mostExamples).map((each) => quoted(each)), ...more] };
}

function filesOf({ finalCheck }: GoalSummary): string[] {
  return finalCheck?.files.map(({ path }) => path) ?? [];
}
