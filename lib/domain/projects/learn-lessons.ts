import { blocks, type Finding, isMinor, kindOf, type Verdict } from "../gates/verdict";
import type { Goal } from "../goals/goal";
import type { Attempt } from "../goals/task";
import { type Lesson, mostLessons, type Teaching } from "./lesson";

const mostFiles = 5;
const mostSources = 10;

/** Not there yet is the ordinary state of work, and teaches nothing. Nor does a check that gave two answers. */
const ordinary = ["criterion-red", "criterion-unchecked", "no-change", "unreliable"];

/** A lesson is verified twice over: a gate stopped the fault, and a later try at the same task passed every gate. */
export function teachingsOf({ id: goalId, attempts }: Pick<Goal, "id" | "attempts">): Teaching[] {
  const wasMended = ({ task, number, tree }: Attempt): boolean =>
    attempts.some(
      // The very same files that pass later were stopped by chance.
      (later) =>
        later.task === task && later.number > number && later.state === "kept" && (!tree || later.tree !== tree),
    );
  const teachings = new Map<string, Teaching>();
  for (const attempt of attempts.filter(wasMended)) {
    for (const { verdict, finding } of faultsOf(attempt)) {
      const cause = `${verdict.id}/${kindOf(finding)}`;
      const { tries = [], files = [] } = teachings.get(cause)?.source ?? {};
      const source = {
        goalId,
        tries: [...new Set([...tries, attempt.number])],
        files: [...new Set([...files, ...(finding.file === null ? [] : [finding.file])])].slice(0, mostFiles),
      };
      teachings.set(cause, {
        cause,
        gate: verdict.id,
        title: verdict.title,
        advice: adviceOn(verdict, finding),
        source,
      });
    }
  }
  return [...teachings.values()];
}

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

function faultsOf({ verdicts }: Attempt): { verdict: Verdict; finding: Finding }[] {
  return verdicts
    .filter((verdict) => blocks(verdict) && verdict.status === "fail")
    .flatMap((verdict) => verdict.findings.map((finding) => ({ verdict, finding })))
    .filter(({ finding }) => !isMinor(finding) && !ordinary.includes(kindOf(finding)))
    .filter(({ finding }) => /^[\w@/.:-]{1,60}$/.test(kindOf(finding)));
}

/** A reviewer's `fix` is a model's words, and so may be whatever another gate quotes. Neither is handed down. */
function adviceOn({ id, fix: general }: Verdict, finding: Finding): string {
  const own =
    id === "review"
      ? finding.headline.replace(/, in “.*/s, ".")
      : kindOf(finding) === "looks"
        ? undefined
        : finding.fix;
  return own && !own.includes("“") ? own : general;
}
