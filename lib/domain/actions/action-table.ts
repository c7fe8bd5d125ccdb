import type { ActionClass } from "../goals/autonomy";
import { buildingRows } from "./building";
import { planningRows } from "./planning";
import type { ActionRule } from "./rule";
import { toolRows } from "./tools";

export { type ActionGroup, type ActionRule, groupTitles } from "./rule";

/** Every kind of thing that the engine or a builder does. The ids are public: they are in the audit log. */
export const actions = { ...planningRows, ...buildingRows, ...toolRows } as const;

export const rules: ActionRule[] = Object.values(actions);

export function findRule(id: number): ActionRule | undefined {
  return rules.find((rule) => rule.id === id);
}

/** Loosest first. */
export const actionClasses = ["A", "R", "N"] as const;

export const classLabels: Record<ActionClass, string> = { A: "Just do it", R: "Ask me", N: "Never" };

export function isStricter(one: ActionClass, other: ActionClass): boolean {
  return actionClasses.indexOf(one) > actionClasses.indexOf(other);
}
