import { z } from "zod";
import type { AppSettings } from "./app-settings";
import { partSchema, type Sample, sampleSchema, serviceSchema } from "./app-spec";

/** What a set-up turn added to what we detect. It is kept beside the app, and changes none of its files. */
export const setUpSchema = z.object({
  /** With any, these alone are started. The first with pages is the one that a visitor sees. */
  starts: z.array(
    z.object({
      folder: z.string(),
      /** Null keeps the one that we detect. */
      install: z.string().nullable(),
      /** Null keeps the start that we detect. */
      command: z.string().nullable(),
      /** Tells two parts of one folder apart. */
      language: partSchema.shape.language.optional(),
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

/** Why a set-up turn proposed nothing. */
export const setUpFindingSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("needs-owner"), names: z.array(z.string()) }),
  z.object({ kind: z.literal("own-code") }),
]);
export type SetUpFinding = z.infer<typeof setUpFindingSchema>;

type Account = NonNullable<AppSettings["account"]>;

export function sampleSignIns({ accounts, signInSteps = [] }: Sample): Account[] {
  return accounts.map(({ username, email, password }) => ({
    username: username ?? email,
    password,
    steps: signInSteps,
  }));
}

/** Who the step "Sign in" is: the owner's test account, or else the first sample one, which no live service knows. */
export function accountForChecks(
  { account, usesLiveServices }: AppSettings,
  sample: Sample | undefined,
): Account | null {
  // One that came from a backup has no password until the owner gives it again.
  if (account?.password) return account;
  return (sample && !usesLiveServices ? sampleSignIns(sample)[0] : null) ?? null;
}
