import { z } from "zod";
import { fail, ok, type Result } from "../../domain/problem";

export const quitMessage = "quit";

/** `restart` is an id for its outcome. With a `source`, the home is replaced by that before the new start. */
export const restartSchema = z.object({ restart: z.string(), source: z.string().nullable() });
export type Restart = z.infer<typeof restartSchema>;

/** Stops everything. Goals under way go on at the next start. */
export function quit(): Result {
  return askLauncher(quitMessage);
}

/** The launcher is the process that started this one. */
export function askLauncher(message: typeof quitMessage | Restart): Result {
  if (process.send?.(message)) return ok();
  return fail("We could not close Wheelhouse from here.", "Go to the window where you started it, and press Ctrl+C.");
}
