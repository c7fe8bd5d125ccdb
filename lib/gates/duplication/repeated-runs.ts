import type { FileChange } from "../../analysis/code/change";
import { codeLinesOf } from "./code-lines";

type Tally = Map<number, number>;

/** No copy that counts has fewer runs of words than this. */
const fewestRuns = 10;

/** How many more, or fewer, of each run the changed files hold. What was moved or laid out anew comes to nothing. */
export function growthOf(files: FileChange[]): Tally {
  const growth: Tally = new Map();
  for (const { before, after } of files) {
    for (const run of after ? codeLinesOf(after).runs : []) growth.set(run, (growth.get(run) ?? 0) + 1);
    for (const run of before ? codeLinesOf(before).runs : []) growth.set(run, (growth.get(run) ?? 0) - 1);
  }
  for (const [run, grown] of growth) if (grown === 0) growth.delete(run);
  return growth;
}

export function couldHoldCopy(growth: Tally): boolean {
  return [...growth.values()].reduce((sum, grown) => sum + Math.max(0, grown), 0) >= fewestRuns;
}

/** The runs that are repeated more than they were. None when the project as a whole repeats itself no more than before. */
export function newlyRepeated(growth: Tally, project: Int32Array[]): Set<number> {
  const now: Tally = new Map();
  for (const runs of project) for (const run of runs) if (growth.has(run)) now.set(run, (now.get(run) ?? 0) + 1);
  const repeated = new Set<number>();
  let gained = 0;
  for (const [run, grown] of growth) {
    const times = now.get(run) ?? 0;
    // The same edit to two old copies gains as many repeats as it loses.
    gained += Math.max(0, times - 1) - Math.max(0, times - grown - 1);
    if (grown > 0 && times > 1) repeated.add(run);
  }
  return gained >= fewestRuns ? repeated : new Set();
}
