import { z } from "zod";

/** What came of running a test or a promise again, when it had failed on the work and then passed. Each names a finding. */
export const flakeSchema = z.enum([
  /** It failed once, and never again. */
  "flaked-once",
  /** It passes and fails by turns without the work too. */
  "flaky",
  /** It does so only with the work, which is to blame. */
  "intermittent",
]);
export type Flake = z.infer<typeof flakeSchema>;

export function isExcused(flake: Flake | undefined): boolean {
  return flake === "flaked-once" || flake === "flaky";
}
