import type { Actor } from "../model/audit";
import { type ActionClass, type ActionRule, actions } from "./action-table";

export type Classification = { class: ActionClass; actionId: number; trace: string[] };

/** Who decides on this action, and why. Pure: it records nothing. */
export function classify(actionId: number, actor: Actor): Classification {
  const rule: ActionRule | undefined = Object.values(actions).find(({ id }) => id === actionId);
  if (!rule) return { class: "R", actionId, trace: ["We have no rule for this, so we ask you."] };
  if (actionId === actions.addWork.id && actor !== "engine" && actor !== "owner") {
    return { class: "N", actionId, trace: ["The builder may never add its own work to your app."] };
  }
  return { class: rule.class, actionId, trace: [rule.reason] };
}
