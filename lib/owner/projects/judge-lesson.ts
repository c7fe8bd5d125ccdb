import { fail, type Result } from "../../domain/problem";
import type { Lesson } from "../../domain/projects/lesson";
import { transact } from "../../store/database/database";
import { listLessons, setLessonState } from "../../store/projects/lessons";
import { changeSettings } from "./change-project-settings";

/** Makes a lesson a standing rule, declines to, or deletes it. It holds from the next try. */
export function judgeLesson(
  projectId: string,
  cause: string,
  state: Exclude<Lesson["state"], "noted">,
): Promise<Result> {
  return transact(async () => {
    const lesson = (await listLessons(projectId)).find((each) => each.cause === cause);
    if (!lesson) return fail("That lesson is gone.", "There is nothing more to do.");
    await setLessonState(projectId, cause, state);
    return changeSettings(projectId, { lesson: lesson.advice, state }, () => ({}));
  });
}
