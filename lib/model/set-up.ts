import { z } from "zod";
import { sampleSchema, serviceSchema } from "./app-spec";

/** What a set-up turn added to what we detect. It is kept beside the app, and changes none of its files. */
export const setUpSchema = z.object({
  /** With any, these alone are started. The first with pages is the one that a visitor sees. */
  starts: z.array(
    z.object({
      folder: z.string(),
      /** Null keeps the one that we detect. */
      install: z.string().nullable(),
      command: z.string(),
      port: z.number().int().nullable(),
      hasPages: z.boolean(),
    }),
  ),
  /** A service that we did not see the need for. */
  service: serviceSchema.shape.kind.nullable(),
  /** Harmless values, by name. */
  settings: z.record(z.string(), z.string()),
  tables: z.object({
    sqlBefore: z.string(),
    skippedFiles: z.array(z.string()),
    command: z.object({ folder: z.string(), command: z.string() }).nullable(),
    sqlAfter: z.string(),
  }),
  sample: sampleSchema,
});
export type SetUp = z.infer<typeof setUpSchema>;
