import { z } from "zod";
import { isDatabase, standIns } from "../../../checkout/services/known";

const folder = z.string().max(200).default("").describe("Relative to the top of the app. Empty for the top itself.");
const command = z.string().trim().max(2000);
const commandIn = z.object({ folder, command: command.min(1) });
const sql = z.string().max(60_000).default("");
const words = z.string().trim().min(1).max(100);

/** A whole proposal, or one of the two findings at the end. */
export const setUpAnswerSchema = z.object({
  summary: z.string().max(2000).default(""),
  starts: z
    .array(
      z.object({
        folder,
        command: command.default("").describe("Empty keeps the start that was detected for this folder."),
        port: z
          .number()
          .int()
          .min(1024)
          .max(65_535)
          .nullish()
          .describe("Only where the code fixes it, or another part calls it."),
        shows_pages: z.boolean().default(false).describe("True for the one part that a visitor opens."),
        packages_from: z
          .string()
          .max(200)
          .nullish()
          .describe("A package.json or requirements file, relative to that folder, if it is not installed already."),
      }),
    )
    .max(6)
    .default([]),
  service: z.enum(standIns.filter(isDatabase).map(({ kind }) => kind)).nullish(),
  settings: z
    .array(z.object({ name: words, value: z.string().max(500) }))
    .max(40)
    .default([]),
  sql_before: sql,
  skip_migrations: z.array(z.string().max(300)).max(20).default([]),
  tables_command: commandIn.nullish(),
  sql_after: sql,
  accounts: z
    .array(z.object({ name: words, email: z.email().max(100), password: words.min(8), username: words.nullish() }))
    .max(4)
    .default([]),
  sample_sql: sql,
  sample_command: commandIn.nullish(),
  sign_in_steps: z.array(z.string().max(200)).max(12).default([]),
  only_owner_can_give: z.array(words).max(6).default([]),
  fault_in_own_code: z.boolean().default(false),
});
export type SetUpAnswer = z.infer<typeof setUpAnswerSchema>;

export function proposesNothing({ summary: _, ...proposed }: SetUpAnswer): boolean {
  return Object.values(proposed).every((value) => (Array.isArray(value) ? value.length === 0 : !value));
}
