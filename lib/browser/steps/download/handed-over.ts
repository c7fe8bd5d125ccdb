import type { Download } from "playwright-core";
import { z } from "zod";

/** What a visitor has been given outside the page. */
export type HandedOver = {
  /** The newest, and how many things the visitor had done when it began. */
  download: { file: Download; actions: number } | null;
  copied: string | null;
  /** A window of the computer's own that the page asked for. */
  window: "print" | "save" | null;
  /** A step has clicked something or pressed a key. */
  wasAsked: boolean;
};

export const handOverPrefix = "wheelhouse-hand-over:";

const handOverSchema = z.union([
  z.object({ way: z.literal("copy"), text: z.string() }),
  z.object({ way: z.enum(["print", "save"]) }),
]);

export function nothingHandedOver(): HandedOver {
  return { download: null, copied: null, window: null, wasAsked: false };
}

/** `line` is from the page's console, where the app may write anything. */
export function noteHandOver(handedOver: HandedOver, line: string): void {
  if (!line.startsWith(handOverPrefix)) return;
  try {
    const told = handOverSchema.parse(JSON.parse(line.slice(handOverPrefix.length)));
    if (told.way === "copy") handedOver.copied = told.text;
    else handedOver.window = told.way;
  } catch {
    // Not one of ours.
  }
}
