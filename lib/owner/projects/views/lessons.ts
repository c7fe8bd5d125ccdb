import { isProposedRule, type Lesson, type LessonSource } from "../../../domain/projects/lesson";
import { listGoals } from "../../../store/goals/goals";
import { listLessons } from "../../../store/projects/lessons";
import { rootCauseNote } from "../../../wording/goals/root-cause";
import { goalTitle } from "../../rows";

export type LessonView = {
  cause: string;
  gate: string;
  advice: string;
  standing: "rule" | "proposed" | "lesson";
  rootCause: string | null;
  /** `lead` stands before the goals that it names. */
  sources: { key: string; lead: string | null; goals: { id: string; title: string }[]; tries: number[] }[];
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
    sources: lesson.sources.map((source) => ({
      key: source.release?.id ?? source.goalId ?? "",
      lead: leadOf(lesson, source),
      goals: (source.release?.goalIds ?? [source.goalId ?? ""]).map((id) => ({
        id,
        title: titles.get(id) ?? "A goal",
      })),
      tries: source.tries,
    })),
  }));
}

function leadOf({ gate }: Lesson, { release }: LessonSource): string | null {
  if (!release) return gate === "live-site" ? "A release that held this goal:" : null;
  return release.goalIds.length === 0
    ? "A release that was rolled back. It held no goal."
    : "A release that was rolled back. We do not know which change in it did the harm. Its goals:";
}
