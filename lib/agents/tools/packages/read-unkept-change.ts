import { type Code, codeOf } from "../../../analysis/code/code";
import type { ToolContext } from "../tool";

/** From the last kept step to the files as they stand. */
export async function readUnkeptChange({ checkout }: ToolContext): Promise<{ before: Code; after: Code }> {
  const [kept, now] = await Promise.all([checkout.history.version("HEAD"), checkout.files.asVersion()]);
  return { before: codeOf(kept), after: codeOf(now) };
}
