import type { z } from "zod";
import { todoSchema } from "../../domain/gates/todo";
import { appPromiseSchema } from "../../domain/goals/promise";
import { liveProblemSchema } from "../../domain/live/live-problem";
import { releaseSchema } from "../../domain/live/release";
import { lessonSchema } from "../../domain/projects/lesson";
import { projectSchema } from "../../domain/projects/project";
import { selectPromises } from "../projects/promises";
import { db } from "./database";

export type RecordKind = "promise" | "release" | "live problem" | "to-do" | "lesson";

/**
 * How many rows of each kind a project's lists leave out. A goal that cannot be read says so itself, and a weekly report is
 * summed up afresh.
 */
export async function countUnreadable(projectId: string): Promise<Record<RecordKind, number>> {
  const where = { projectId };
  return {
    promise: (await unreadablePromises(projectId)).length,
    release: unreadable(releaseSchema, await db().release.findMany({ where })).length,
    "live problem": unreadable(liveProblemSchema, await db().liveProblem.findMany({ where })).length,
    "to-do": unreadable(todoSchema, await db().todo.findMany({ where })).length,
    lesson: unreadable(lessonSchema, await db().lesson.findMany({ where })).length,
  };
}

/** The sentences of promises that should be in force, and cannot be run. */
export async function unreadablePromises(projectId: string): Promise<string[]> {
  const rows = (await selectPromises(projectId)).filter(({ state }) => state !== "retired" && state !== "undone");
  return unreadable(appPromiseSchema, rows).map(({ text }) => String(text));
}

/** Their names. */
export async function unreadableProjects(): Promise<string[]> {
  return unreadable(projectSchema, await db().project.findMany()).map(({ name }) => name);
}

function unreadable<Row>(schema: z.ZodType, rows: Row[]): Row[] {
  return rows.filter((row) => !schema.safeParse(row).success);
}
