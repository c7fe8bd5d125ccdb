import { type ActionRule, classLabels, isStricter } from "../domain/actions/action-table";
import type { ActionClass } from "../domain/goals/autonomy";
import { fail, ok, type Result } from "../domain/problem";
import { setting } from "./classify";
import type { Policy } from "./policy";

export type OverrideLayer = "owner" | "project";

/** What holds for a row when this layer says nothing about it. */
export function inheritedClass(rule: ActionRule, layer: OverrideLayer, overrides: Policy["overrides"]): ActionClass {
  const beneath = (layer === "project" && setting(overrides.owner, rule.id)) || rule.class;
  return rule.locked && isStricter(rule.class, beneath) ? rule.class : beneath;
}

/** Fails for a choice that could be written down but would not count. */
export function checkChoice(
  rule: ActionRule,
  choice: ActionClass,
  layer: OverrideLayer,
  overrides: Policy["overrides"],
): Result {
  if (rule.locked && isStricter(rule.class, choice))
    return fail(lockReason(rule), rule.class === "N" ? "It has to stay as it is." : "You can only make it stricter.");
  if (layer === "project" && !overrides.projectMayLoosen && isStricter(inheritedClass(rule, layer, overrides), choice))
    return fail(trackedNote, "Set this rule for all projects instead.");
  return ok();
}

export function lockReason(rule: ActionRule): string {
  return `This one is locked at “${classLabels[rule.class]}”. ${rule.reason}`;
}

export const trackedNote =
  "This project's rules came with the app's own files, so someone else may have written them. They can only make things stricter.";
