import type { Goal } from "../../domain/goals/goal";
import type { Task } from "../../domain/goals/task";
import { isAmong } from "../../domain/goals/task";

/** The open tasks that can be built now, beside the first: they share no file with any ahead of them, and wait for none. */
export function independentTasks({ tasks }: Pick<Goal, "tasks">): Task[] {
  const open = tasks.filter(({ state }) => state === "open");
  return open.filter(
    (task, place) =>
      place > 0 &&
      task.lane === "full-loop" &&
      task.ahead === null &&
      open
        .slice(0, place)
        .every((earlier) => !task.dependsOn.includes(earlier.number) && !mayShareFiles(task, earlier)),
  );
}

/** A task that names no files could touch any. */
function mayShareFiles({ files: own }: Task, { files: theirs }: Task): boolean {
  if (own.length === 0 || theirs.length === 0) return true;
  return own.some((file) => isAmong(file, theirs)) || theirs.some((file) => isAmong(file, own));
}
