import { z } from "zod";

/** One thing that a goal asks for, in the owner's own words, and the words of the criterion that a builder says covers it. */
export const wishSchema = z.object({ words: z.string(), coveredBy: z.string().nullable() });
export type Wish = z.infer<typeof wishSchema>;
