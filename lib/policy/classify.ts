import { type ActionRule, actions, classLabels, findRule, isStricter } from "../domain/actions/action-table";
import type { ActionClass } from "../domain/goals/autonomy";
import { isAllowedHost, isPrivateHost } from "../domain/private-hosts";
import { dialReasons } from "./dial";
import { triageReason } from "./five-steps";
import { rowForEdit, tidyPath } from "./paths";
import type { ActionRequest, Classification, Override, Policy } from "./policy";
import { describeZone, findZone } from "./zones";

type Case = { request: ActionRequest; rule: ActionRule; policy: Policy };

/** Null leaves the class as it is, with nothing to say. */
type Ruling = { class: ActionClass; because: string[] } | null;
type Stage = (current: ActionClass, facts: Case) => Ruling;

const stages: Stage[] = [
  fiveSteps,
  ownerOverride,
  projectOverride,
  editOverride,
  allowedHost,
  dial,
  zones,
  doubt,
  ownersEyes,
  locks,
];

/** Who decides on this action, and why. Pure: it records nothing. */
export function classify(asked: ActionRequest, policy: Policy): Classification {
  const request = { ...asked, path: asked.path === undefined ? undefined : tidyPath(asked.path) };
  const isEdit = request.actionId === actions.editCopy.id;
  const actionId = isEdit && request.path !== undefined ? rowForEdit(request.path) : request.actionId;
  const rule = findRule(actionId);
  if (!rule) return classifyUnknown(actionId, policy);
  const barred = barredBecause(request);
  if (barred) return { class: "N", actionId, trace: [barred] };

  const result: Classification = { class: rule.class, actionId, trace: [rule.reason] };
  for (const stage of stages) {
    const ruling = stage(result.class, { request, rule, policy });
    if (!ruling) continue;
    result.class = ruling.class;
    result.trace.push(...ruling.because);
  }
  return result;
}

/** Nobody can have meant to allow what has no name, but they can forbid it. */
function classifyUnknown(actionId: number, { overrides }: Policy): Classification {
  const forbidden = [overrides.owner, overrides.project].some((layer) => setting(layer, actionId) === "N");
  return forbidden
    ? { class: "N", actionId, trace: ["Your rules say that this is never done."] }
    : { class: "R", actionId, trace: ["We have no rule for this, so we ask you."] };
}

function barredBecause({ actionId, actor, host }: ActionRequest): string | null {
  if (actionId === actions.addWork.id && actor !== "engine" && actor !== "owner")
    return "The builder may never add its own work to your app.";
  if (actionId === actions.reachNetwork.id && host !== undefined && isPrivateHost(host))
    return "The builder may never reach this computer or your private network.";
  return null;
}

function fiveSteps(current: ActionClass, { request }: Case): Ruling {
  const reason = current === "A" ? triageReason(request) : null;
  return reason ? { class: "R", because: [reason] } : null;
}

function ownerOverride(_: ActionClass, { rule, policy }: Case): Ruling {
  const chosen = setting(policy.overrides.owner, rule.id);
  return chosen ? { class: chosen, because: [`Your rule for all projects is “${classLabels[chosen]}”.`] } : null;
}

function projectOverride(current: ActionClass, { rule, policy }: Case): Ruling {
  const chosen = setting(policy.overrides.project, rule.id);
  if (!chosen) return null;
  if (!policy.overrides.projectMayLoosen && isStricter(current, chosen))
    return { class: current, because: ["A looser rule came with the app's own files, so it does not count."] };
  return { class: chosen, because: [`The rule for this project is “${classLabels[chosen]}”.`] };
}

/** An edit that falls under a more exact row is still an edit: a rule that holds back all edits holds it back too. */
function editOverride(current: ActionClass, { request, rule, policy }: Case): Ruling {
  if (request.actionId === rule.id) return null;
  const plain = classify({ actionId: request.actionId, actor: request.actor }, policy).class;
  return isStricter(plain, current)
    ? { class: plain, because: [`Your rule for all edits is “${classLabels[plain]}”.`] }
    : null;
}

function allowedHost(current: ActionClass, { request: { host }, rule, policy }: Case): Ruling {
  if (rule.id !== actions.reachNetwork.id || current !== "R" || host === undefined) return null;
  return isAllowedHost(host, policy.allowedHosts)
    ? { class: "A", because: [`You have allowed ${host} for this project.`] }
    : null;
}

function dial(current: ActionClass, { rule, policy }: Case): Ruling {
  const because = current === "A" ? dialReasons(rule.id, policy) : [];
  return because.length > 0 ? { class: "R", because } : null;
}

function zones(current: ActionClass, { request: { path }, policy }: Case): Ruling {
  const zone = path === undefined || current === "N" ? undefined : findZone(path, policy.forbiddenZones);
  return zone ? { class: "R", because: [`We always ask before a change to ${describeZone(zone)}.`] } : null;
}

/** The row's own class is for what passed our check. No rule lets the rest through unasked. */
function doubt(current: ActionClass, { request }: Case): Ruling {
  const inDoubt = current !== "N" && request.traits?.includes("in-doubt");
  return inDoubt ? { class: "R", because: ["Our check left us in doubt, so we ask you."] } : null;
}

function ownersEyes(current: ActionClass, { request }: Case): Ruling {
  const isTheirs = current !== "N" && request.traits?.includes("for-owners-eyes");
  return isTheirs ? { class: "R", because: ["Only you can judge part of this, so no rule does it for you."] } : null;
}

function locks(current: ActionClass, { request, rule }: Case): Ruling {
  if (rule.locked && isStricter(rule.class, current))
    return { class: rule.class, because: [`This one is locked at “${classLabels[rule.class]}”. No rule loosens it.`] };
  if (current === "N" && rule.id === actions.changeSettings.id && request.actor === "owner")
    return { class: "R", because: ["You can always change your own settings and rules."] };
  if (current === "N" && rule.id === actions.directWork.id && request.actor === "owner")
    return { class: "R", because: ["You can always start, steer and stop your own work."] };
  return null;
}

/** Where a file names a row twice, the later line is the newer one. */
export function setting(layer: Override[], actionId: number): ActionClass | undefined {
  return layer.findLast((override) => override.actionId === actionId)?.class;
}
