import { z } from "zod";
import { problemSchema } from "../problem";
import { sampleAccountSchema } from "./app-spec";

/** For all that is kept of what the owner entered in one project's previews. */
export const mostKeptMegabytes = 20;
export const mostKeptBytes = mostKeptMegabytes * 1_000_000;

/** What came of the kept data that a copy was given. `leftOut` are sentences for the owner. */
const carriedSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("carried"), leftOut: z.array(z.string()) }),
  z.object({ kind: z.literal("set-aside"), why: z.enum(["did-not-start", "wiped", "unreadable"]) }),
]);
export type Carried = z.infer<typeof carriedSchema>;

/** How a copy's data stands. The times are those of saves. */
export const copyFactsSchema = z.object({
  /** Those that the tester's sample data made in it. */
  accounts: z.array(sampleAccountSchema),
  /** The name of the sample data that it could not be started with. */
  failedSample: z.string().optional(),
  given: z.object({ savedAt: z.number(), carried: carriedSchema }).optional(),
  /** The save that it started from or last made. It may replace no other. */
  standsOn: z.number().nullable(),
  /** Why its last save failed. */
  problem: problemSchema.optional(),
  /** The owner has filled something in, and the app has stored nothing. */
  storesNothing: z.boolean().optional(),
  /** The app writes to IndexedDB. */
  usesOwnDatabase: z.boolean().optional(),
});
export type CopyFacts = z.infer<typeof copyFactsSchema>;

/** That the owner wants their entries kept, and when they were last saved or thrown away. */
export type Keeping = { savedAt: number | null; hasEntries: boolean };
