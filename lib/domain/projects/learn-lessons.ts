import { type Lesson, mostLessons, type Teaching } from "./lesson";

const mostSources = 10;

/** The lesson as it stands once this is known. Null when it was known already. */
export function withTeaching(
  known: Lesson | undefined,
  teaching: Teaching,
): Omit<Lesson, "projectId" | "seenAt"> | null {
  const { source, ...words } = teaching;
  const earlier = known?.sources.find(
    ({ goalId, release }) => goalId === source.goalId && release?.id === source.release?.id,
  );
  if (earlier && (known?.state === "deleted" || earlier.tries.length === source.tries.length)) return null;
  if (!known || known.state === "deleted") return { ...words, sources: [source], state: "noted" };
  const sources = [...known.sources.filter((each) => each !== earlier), source].slice(-mostSources);
  return { ...words, sources, state: known.state };
}

/** The owner's rules first, then what came up most, then the latest. */
export function byWeight(lessons: Lesson[]): Lesson[] {
  return lessons.toSorted(
    (one, other) =>
      Number(other.state === "rule") - Number(one.state === "rule") ||
      other.sources.length - one.sources.length ||
      other.seenAt.getTime() - one.seenAt.getTime(),
  );
}

/** What must go to stay within the limit: those seen longest ago, and a rule last of all. */
export function surplusLessons(lessons: Lesson[]): Lesson[] {
  const rank = ({ state }: Lesson): number => (state === "rule" ? 2 : Number(state !== "deleted"));
  return lessons
    .toSorted((one, other) => rank(other) - rank(one) || other.seenAt.getTime() - one.seenAt.getTime())
    .slice(mostLessons);
}
