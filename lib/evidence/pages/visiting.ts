import type { Visit } from "../../browser/stage";
import type { Result } from "../../model/problem";
import type { Subject } from "../subject";

/** Starts that version's app and a browser for as long as `use` runs. Null when there are no pages to look at. */
export async function visiting<Value>(
  { onStage }: Subject,
  version: "before" | "after",
  use: (visit: Visit) => Promise<Value>,
): Promise<Result<Value> | null> {
  const staged = (await onStage?.(version, (stage) => stage.visit(use))) ?? null;
  return staged?.ok ? staged.value : staged;
}
