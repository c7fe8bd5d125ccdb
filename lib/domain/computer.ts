import { z } from "zod";

/** One thing that Wheelhouse needs from this computer. */
export const requirementSchema = z.object({
  id: z.enum(["node", "git", "sandbox", "browser", "home"]),
  title: z.string(),
  present: z.boolean(),
  /** Whether goals cannot run safely without it. */
  essential: z.boolean(),
  sentence: z.string(),
  /** The one fix, when it is missing. */
  fix: z.object({ sentence: z.string(), command: z.string().nullable() }).nullable(),
  details: z.string().optional(),
});
export type Requirement = z.infer<typeof requirementSchema>;
