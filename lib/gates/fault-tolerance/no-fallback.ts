import { isCaught } from "../../analysis/app-code/calls";
import { handlersOf } from "../../analysis/app-code/handlers";
import { functionAround } from "../../analysis/app-code/nodes";
import type { View } from "../../analysis/app-code/view";
import type { CodeGap } from "../new-gaps";
import { outsideCalls } from "./no-timeout";

/** Only in a handler itself. A helper may rightly leave the failure to whoever calls it. */
export function findMissingFallbacks(view: View): CodeGap<"no-fallback">[] {
  const calls = outsideCalls(view).filter(({ library }) => library !== "http");
  if (calls.length === 0) return [];
  const handlers = new Set(handlersOf(view).map(({ node }) => node.id()));
  return calls
    .filter((call) => handlers.has(functionAround(call.node)?.id() ?? -1))
    .filter((call) => !isCaught(call.node))
    .map((call) => ({
      rule: "no-fallback",
      at: call.node,
      detail: `Nothing here catches a failure of \`${call.callee}\`. Catch it, log it, and answer with a clear message or a fallback value.`,
    }));
}
