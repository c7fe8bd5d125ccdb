import { byWeight, surplusLessons, withTeaching } from "../../domain/projects/learn-lessons";
import { isProposedRule, type Lesson, lessonSchema, type Teaching } from "../../domain/projects/lesson";
import { db, transact } from "../database/database";
import { readRows } from "../database/rows";

/** The weightiest first. */
export async function listLessons(projectId: string): Promise<Lesson[]> {
  return byWeight((await readAll(projectId)).filter(({ state }) => state !== "deleted"));
}

/** In every project. */
export async function listProposedRules(): Promise<Lesson[]> {
  return lessonSchema
    .array()
    .parse(await db().lesson.findMany({ where: { state: "noted" } }))
    .filter(isProposedRule);
}

/** Those of a goal's teachings that would change a lesson. */
export async function findNewTeachings(projectId: string, teachings: Teaching[]): Promise<Teaching[]> {
  const known = teachings.length > 0 ? await readAll(projectId) : [];
  return teachings.filter((teaching) => withTeaching(lessonOn(known, teaching), teaching) !== null);
}

/** Safe to repeat. */
export function addLessons(projectId: string, teachings: Teaching[]): Promise<void> {
  return transact(async () => {
    const known = await readAll(projectId);
    for (const teaching of teachings) {
      const lesson = withTeaching(lessonOn(known, teaching), teaching);
      if (!lesson) continue;
      const row = { ...lesson, projectId, seenAt: new Date() };
      await db().lesson.upsert({
        where: { projectId_cause: { projectId, cause: row.cause } },
        create: row,
        update: row,
      });
    }
    const surplus = surplusLessons(await readAll(projectId)).map(({ cause }) => cause);
    await db().lesson.deleteMany({ where: { projectId, cause: { in: surplus } } });
  });
}

export async function setLessonState(projectId: string, cause: string, state: Lesson["state"]): Promise<void> {
  await transact(() => db().lesson.updateMany({ where: { projectId, cause }, data: { state } }));
}

async function readAll(projectId: string): Promise<Lesson[]> {
  return readRows(lessonSchema, await db().lesson.findMany({ where: { projectId } }));
}

function lessonOn(lessons: Lesson[], { cause }: Teaching): Lesson | undefined {
  return lessons.find((lesson) => lesson.cause === cause);
}
