import type { LoopDesign } from "../../domain/goals/loop-design";

/** In this computer's time zone, which is the owner's. */
export function triggerAnswer({ trigger, startAt = 0 }: Pick<LoopDesign, "trigger" | "startAt">): string {
  if (trigger === "owner") return "You do, by pressing Start.";
  if (trigger === "webhook") return "It starts when another program calls your webhook, and names this goal.";
  const when = new Date(startAt).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  return `It starts on ${when}. If Wheelhouse is closed then, it starts when you next open it.`;
}
