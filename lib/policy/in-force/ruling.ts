import { type ActionRule, classLabels } from "../../domain/actions/action-table";
import type { ActionClass } from "../../domain/goals/autonomy";
import { classify } from "../classify";
import type { Policy } from "../policy";

/** What `act()` would do with this action. A sentence that promises a behaviour asks this first. */
export function rulingOn({ id }: Pick<ActionRule, "id">, policy: Policy): ActionClass {
  return classify({ actionId: id, actor: "engine" }, policy).class;
}

export function ruleSentence(rule: ActionRule, policy: Policy): string {
  return `Your rule for “${rule.title}” is “${classLabels[rulingOn(rule, policy)]}”.`;
}

/** One sentence for each of these that is Never. */
export function neverSentences(needed: ActionRule[], policy: Policy): string[] {
  return needed.filter((rule) => rulingOn(rule, policy) === "N").map((rule) => ruleSentence(rule, policy));
}
