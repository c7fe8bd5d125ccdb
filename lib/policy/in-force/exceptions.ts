import { type ActionRule, actions, classLabels, isStricter, rules } from "../../domain/actions/action-table";
import { quoted } from "../../wording/count";
import { setting } from "../classify";
import type { Policy } from "../policy";
import { rulingOn } from "./ruling";

/** Each way in which a project is allowed more than a rule that the owner set for all projects. */
export function exceptionSentences(name: string, policy: Policy): string[] {
  const loosened = rules.flatMap((rule) => (rule.performed && exceptionTo(rule, name, policy)) || []);
  const { reachNetwork } = actions;
  if (rulingOn(reachNetwork, policy) !== "N" || policy.allowedHosts.length === 0) return loosened;
  // The rule refuses a command that names a site. The sandbox still lets the app's own code through to these.
  const sites = `your app’s code can still reach ${policy.allowedHosts.join(", ")}`;
  return [...loosened, `Your rule for “${reachNetwork.title}” is “Never”. ${quoted(name)} has an exception: ${sites}.`];
}

export function exceptionTo(rule: ActionRule, name: string, policy: Policy): string | null {
  const general = rulingOn(rule, { ...policy, overrides: { ...policy.overrides, project: [] } });
  const here = rulingOn(rule, policy);
  if (setting(policy.overrides.owner, rule.id) !== general || !isStricter(general, here)) return null;
  const forAll = `For all projects, your rule for “${rule.title}” is “${classLabels[general]}”.`;
  return `${forAll} ${quoted(name)} has an exception: “${classLabels[here]}”.`;
}
