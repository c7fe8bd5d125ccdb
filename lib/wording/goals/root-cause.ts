import { goalsForRootCause, type Lesson } from "../../domain/projects/lesson";
import { count, quoted } from "../count";

/** Where the faults fell says whether the cause lies in the app or in the builder. Null while it may be chance. */
export function rootCauseNote({ gate, sources }: Pick<Lesson, "gate" | "sources">): string | null {
  if (sources.length < goalsForRootCause) return null;
  if (gate === "live-site") return `This came up ${count(sources.length, "time")} on your live site.`;
  const seen = `This came up in ${count(sources.length, "goal")}.`;
  const shared = sources[0]?.files.find((file) => sources.every(({ files }) => files.includes(file)));
  if (shared) return `${seen} Each time it was in ${quoted(shared)}, so that part of your app may invite it.`;
  if (sources.some(({ files }) => files.length === 0))
    return `${seen} It is tied to no one part, so it may be a habit of the builder's.`;
  return `${seen} It was not always in one place, so it may be a habit of the builder's.`;
}
