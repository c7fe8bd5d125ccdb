import { isProposedRule } from "../../model/lesson";
import { listGoals } from "../../store/goals";
import { listLessons } from "../../store/lessons";
import { rootCauseNote } from "../../words/root-cause";
import { goalTitle } from "./rows";

export type LessonView = {
  cause: string;
  gate: string;
  advice: string;
  standing: "rule" | "proposed" | "lesson";
  rootCause: string | null;
  sources: { goalId: string; title: string; tries: number[] }[];
};

export async function viewLessons(projectId: string): Promise<LessonView[]> {
  const [lessons, goals] = await Promise.all([listLessons(projectId), listGoals({ projectId })]);
  const titles = new Map(goals.map(({ id, text }) => [id, goalTitle(text)]));
  return lessons.map((lesson) => ({
    cause: lesson.cause,
    gate: lesson.title,
    advice: lesson.advice,
    standing: lesson.state === "rule" ? "rule" : isProposedRule(lesson) ? "proposed" : "lesson",
    rootCause: rootCauseNote(lesson),
    sources: lesson.sources.map(({ goalId, tries }) => ({ goalId, tries, title: titles.get(goalId) ?? "A goal" })),
  }));
}
