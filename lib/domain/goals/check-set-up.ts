import { z } from "zod";
import { sampleAccountSchema } from "../projects/app-spec";

/** What `Start with "a full class"` stands for. Its SQL is run first, and then its steps. */
export const checkSetUpSchema = z.object({
  name: z.string(),
  steps: z.array(z.string()),
  /** Rows for the test database. */
  sql: z.string().optional(),
  /** The sample accounts that it makes, for `Sign in as`. */
  accounts: z.array(sampleAccountSchema).optional(),
  /** The tester's choice of what pages are measured, compared and previewed with. */
  isSample: z.boolean().optional(),
});
export type CheckSetUp = z.infer<typeof checkSetUpSchema>;

/** The set-up called `name`, with all those that it starts with. */
export type SampleSetUp = { name: string; setUps: CheckSetUp[] };

/** Letter case and spacing make no difference to a name. */
export function isSameName(one: string, other: string): boolean {
  const folded = (name: string): string => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
  return folded(one) === folded(other);
}
