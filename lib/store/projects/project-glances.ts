import { builderChoiceSchema } from "../../domain/builders/builder";
import { jsonOf } from "../../domain/json-of";
import { type Project, projectSchema } from "../../domain/projects/project";
import { db } from "../database/database";
import { readRows } from "../database/rows";

/** What a list says of a project. `lastAdded` is the text of its newest goal that is in the app. */
export type ProjectGlance = Pick<Project, "id" | "name" | "state" | "problem"> & {
  lastAdded: string | null;
  isScripted: boolean;
};

const glanceSchema = projectSchema.pick({ id: true, name: true, state: true, problem: true });

type Row = {
  id: string;
  name: string;
  state: string;
  problem: string | null;
  lastAdded: string | null;
  builder: string | null;
};

/** The one with the newest goal first. It reads no more goals than it shows, however many there are. */
export async function listProjectGlances(take: number): Promise<ProjectGlance[]> {
  const rows = await db().$queryRaw<Row[]>`
    SELECT id, name, state, CAST(problem AS TEXT) AS problem,
      (SELECT text FROM Goal WHERE projectId = shown.id AND +state = 'accepted'
        AND json_array_length(reversals) % 2 = 0 ORDER BY createdAt DESC LIMIT 1) AS lastAdded,
      (SELECT CAST(builder AS TEXT) FROM Goal WHERE projectId = shown.id ORDER BY createdAt DESC LIMIT 1) AS builder
    FROM (
      SELECT id, name, state, problem,
        coalesce((SELECT max(createdAt) FROM Goal WHERE projectId = Project.id), createdAt) AS usedAt
      FROM Project ORDER BY usedAt DESC LIMIT ${take}
    ) AS shown ORDER BY usedAt DESC`;
  return rows.flatMap(({ problem, builder, lastAdded, ...row }) => {
    const isScripted = builderChoiceSchema.safeParse(jsonOf(builder ?? "")).data?.kind === "practice";
    const read = readRows(glanceSchema, [{ ...row, problem: jsonOf(problem ?? "") ?? null }]);
    return read.map((glance) => ({ ...glance, lastAdded, isScripted }));
  });
}
