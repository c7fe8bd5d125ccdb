import { fail, ok, type Result } from "../model/problem";

export const quitMessage = "quit";

/** Asks the launcher, which started this process, to stop everything. Goals under way go on at the next start. */
export function quit(): Result {
  if (process.send?.(quitMessage)) return ok();
  return fail("We could not close Wheelhouse from here.", "Go to the window where you started it, and press Ctrl+C.");
}
