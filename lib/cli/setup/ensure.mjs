import { existsSync } from "node:fs";
import { withLock } from "./lock.mjs";
import { inRoot } from "./root.mjs";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} [notice] Said first, by a step that takes a while.
 * @property {() => boolean} isDone
 * @property {() => Promise<void>} run
 * @property {import("../../domain/problem").Problem} problem What to say when `run` throws.
 * @property {(details: string) => import("../../domain/problem").Problem | null} [explain] Says more, where the error shows it.
 */

/**
 * Runs the steps that are not done yet, in order. Standard output stays clean.
 * @param {Step[]} steps
 * @returns {Promise<import("../../domain/problem").Problem | null>}
 */
export async function ensure(steps) {
  // An installed package comes built. npm leaves the lockfile out of it.
  if (!existsSync(inRoot("package-lock.json"))) return null;

  for (const step of steps) {
    try {
      if (step.isDone()) continue;
      if (step.notice) console.error(step.notice);
      await withLock(inRoot("dist", "locks", step.name), async () => {
        if (!step.isDone()) await step.run();
      });
    } catch (error) {
      const details = error instanceof Error ? error.message : String(error);
      return { ...(step.explain?.(details) ?? step.problem), details };
    }
  }
  return null;
}
