import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { limits } from "@/lib/domain/goals/limits";
import { ok, type Result } from "@/lib/domain/problem";

/** What a form hears back: a problem to show, or perhaps a sentence that says it worked. */
export type FormOutcome = Result<string | undefined>;

export const commitSchema = z.string().regex(/^[0-9a-f]{40,64}$/);
export const idSchema = z.string().regex(/^[a-z0-9]{1,40}$/);

/** For a value that the page fills in, and the owner never types. */
export const shownSchema = z.string().max(limits.pathCharacters);

/** Checks the shape alone. What the owner typed is judged by the command, which has words for it. */
export function readForm<Shape extends z.ZodRawShape>(form: FormData, shape: Shape): z.infer<z.ZodObject<Shape>> {
  return z.object(shape).parse(Object.fromEntries(form));
}

/** Stays on the page, and shows what changed. */
export function stay(result: Result<unknown>, sentence?: string): FormOutcome {
  if (!result.ok) return result;
  refresh();
  return ok(sentence);
}

/** Moves on if it worked. */
export function goTo<Value>(result: Result<Value>, address: (value: Value) => string): FormOutcome {
  return result.ok ? redirect(address(result.value)) : result;
}
