import type { Dialog } from "playwright-core";

/** A prompt box that comes again will go on coming until it is told something, and its page never loads meanwhile. */
export function insistedAnswer(dialog: Dialog, earlierMessages: string[]): string | null {
  return dialog.type() === "prompt" && earlierMessages.includes(dialog.message()) ? "Test" : null;
}
