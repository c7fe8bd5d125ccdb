import { z } from "zod";

/** Something went wrong, in the owner's terms. Only `details` may be technical. */
export const problemSchema = z.object({
  cause: z.string(),
  next: z.string(),
  details: z.string().optional(),
  /** Where the next step is taken, so that a screen can offer the right button. */
  remedy: z
    .enum([
      "builder-settings",
      "project-settings",
      "computer",
      "hint",
      "limits",
      "criteria",
      "rebuild",
      "save-changes",
      "rules",
      "reconsider",
    ])
    .optional(),
});
export type Problem = z.infer<typeof problemSchema>;

export type Failure = { ok: false; problem: Problem };
export type Result<Value = void> = { ok: true; value: Value } | Failure;

export function ok(): Result;
export function ok<Value>(value: Value): Result<Value>;
export function ok<Value>(value?: Value): Result<Value | undefined> {
  return { ok: true, value };
}

export function fail(cause: string, next: string, extra: Pick<Problem, "details" | "remedy"> = {}): Failure {
  return { ok: false, problem: { cause, next, ...extra } };
}

/** For a fault that nobody planned for: it still reaches the owner as a cause and a next step. */
export function unexpected(error: unknown): Failure {
  return fail("Something went wrong inside Wheelhouse.", "Your work is saved. Try again.", {
    details: error instanceof Error ? error.message : String(error),
  });
}
