import type { Goal } from "../../domain/goals/goal";
import type { Lesson } from "../../domain/projects/lesson";
import { teachingsOf } from "../../gates/teachings";
import { listLessons } from "../../store/projects/lessons";

const mostShown = 5;

/** The parts of a brief for the owner's standing rules, and for what this goal and earlier ones have taught. */
export async function describeLessons(goal: Goal): Promise<Record<string, string>> {
  const stored = await listLessons(goal.projectId);
  const rules = stored.filter(({ state }) => state === "rule");
  // What a checkpoint has stored is read from there, where the owner may have deleted it.
  const fresh = teachingsOf(goal)
    .filter(({ source }) => source.tries.some((number) => number > goal.checkpointAt))
    .map((teaching) => ({ ...teaching, sources: [teaching.source] }));
  const others = new Map([...fresh.reverse(), ...stored].map((lesson) => [lesson.cause, lesson]));
  for (const { cause } of rules) others.delete(cause);
  return {
    "The owner's standing rules": rules.map(describe).join("\n"),
    "Faults that the gates have stopped here before": [...others.values()].slice(0, mostShown).map(describe).join("\n"),
  };
}

function describe({ cause, advice, sources }: Pick<Lesson, "cause" | "advice" | "sources">): string {
  const files = [...new Set(sources.flatMap((source) => source.files))].slice(-2);
  return `- ${cause}${files.length > 0 ? ` in ${JSON.stringify(files).slice(0, 120)}` : ""}: ${advice}`;
}
