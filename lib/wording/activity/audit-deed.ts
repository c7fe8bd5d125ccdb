import { actions, classLabels, findRule } from "../../domain/actions/action-table";
import type { AuditPayload } from "../../domain/audit";
import type { AuditRecord } from "../../domain/audit-record";
import { actionClassSchema, dials } from "../../domain/goals/autonomy";
import type { StepName } from "../../domain/goals/step-name";
import { commandNames } from "../../domain/projects/commands";
import { capitalised, count, quoted } from "../count";

/** What a row is about. `to` follows "asked to"; `did` follows the actor's name, where that reads better. */
export type Deed = { to: string; did?: string };

export function deedOf({ actionId, payload }: Pick<AuditRecord, "actionId" | "payload">): Deed {
  const { path, deleted, command, host, step, task } = payload;
  const title = titleOf(actionId);
  const forTask = typeof task === "number" && task > 0 ? ` (step ${task})` : "";

  const own = upkeepDeed(payload);
  if (own) return own;
  if (typeof command === "string") {
    if (actionId === actions.runCommand.id) return deed("run", "ran", "a command");
    return deed("run", "ran", `a command that could ${title}`);
  }
  if (typeof payload.package === "string") return deed("add", "added", `the outside part ${quoted(payload.package)}`);
  if (typeof host === "string") return { to: `reach the site ${quoted(host, 255)}` };
  if (typeof path === "string" && actionId === actions.editCopy.id) {
    const file = "a file in the copy of your app";
    return deleted ? deed("delete", "deleted", file) : change(file);
  }
  if (actionId === actions.changeSettings.id) return settingDeed(payload) ?? { to: title };
  if (step === "refer" && actionId === actions.editTask.id) return { to: `follow the planner's advice${forTask}` };

  const known = typeof step === "string" && !tellsMoreThanItsStep.includes(actionId) && stepDeeds.get(step);
  return known ? { to: known.to + forTask, did: known.did && known.did + forTask } : { to: title + forTask };
}

/** What is done to a project outside any step of a goal. */
function upkeepDeed(payload: AuditPayload): Deed | null {
  const { shareFile, savedOwnFiles } = payload;
  if (typeof shareFile === "string") return { to: `let the builder use your file ${quoted(shareFile)}` };
  if (typeof savedOwnFiles === "number") return { to: `save your own changes to ${count(savedOwnFiles, "file")}` };
  if (typeof payload.retirePromise === "string")
    return deed("retire", "retired", `the promise ${quoted(payload.retirePromise)}`);
  if (typeof payload.restorePromise === "string")
    return deed("bring", "brought", `back the promise ${quoted(payload.restorePromise)}`);
  if (payload.checkPromises) return deed("have", "had", "us check your promises");
  if (Array.isArray(payload.lessons))
    return deed("note", "noted", `${count(payload.lessons.length, "lesson")} for later work`);
  if (payload.setUp === "kept") return deed("keep", "kept", "the builder’s way to run your app");
  if (payload.setUp === "forgotten") return deed("forget", "forgot", "the builder’s way to run your app");
  if (payload.week) return deed("write", "wrote", "the report of a week");
  if (payload.reversal === "after-rollback") return { to: "bring back what a rollback took out" };
  if (payload.reversal === "take-out") return { to: "take a release out of your app" };
  if (payload.reversal) return { to: payload.reversal === "undo" ? "undo a goal's work" : "bring back a goal's work" };
  if (payload.preview === "look") return deed("have", "had", "us look at your app's first page");
  if (payload.preview)
    return { to: payload.preview === "photo" ? "get a picture of your app" : "try a copy of your app" };
  return null;
}

const tellsMoreThanItsStep: number[] = [actions.askOwner, actions.giveUp, actions.fixDirectly, actions.handOver].map(
  ({ id }) => id,
);

const stepDeeds = new Map<string, Deed>(
  Object.entries({
    draft: deed("get", "asked for", "a draft of the list of what to prove"),
    answer: deed("get", "asked for", "an answer to a question about a request"),
    prepare: begin("make a copy of your app", "making a copy of your app"),
    baseline: begin("check how your app works now", "checking how your app works before any change"),
    "set-up": deed("set", "set", "the builder to work out how your app runs"),
    "write-checks": deed("set", "set", "the tester to work on the checks"),
    "check-before": begin("try the new checks", "trying the new checks before any change"),
    plan: begin("plan the steps", "planning the steps"),
    triage: begin("weigh the size and risk of each step", "weighing the size and risk of each step"),
    "approve-plan": deed("start", "started", "work on the plan"),
    refer: begin("get advice on a step", "getting advice on a step"),
    build: deed("start", "started", "a try at the work"),
    combine: begin("put two steps together", "putting a step together with those before it"),
    scan: begin("see if the tries are getting anywhere", "looking at whether the tries are getting anywhere"),
    pivot: begin("find another way to do a step", "finding another way to do a step"),
    checkpoint: begin("take stock of the work", "taking stock of the work"),
    "take-back": begin("go back to the proven work", "going back to the proven work"),
    "settle-disputes": begin("get a second opinion on a check", "getting a second opinion on a check"),
    judge: begin("check the work", "checking the work"),
    review: deed("set", "set", "a fresh reviewer to read the work"),
    keep: { to: "keep a finished step" },
    verify: begin("run the last checks on the whole goal", "the last checks on the whole goal"),
    deliver: { to: "add the work to your app" },
    tidy: begin("clear away the copy of your app", "clearing away the copy of your app"),
  } satisfies Record<StepName | "draft" | "answer", Deed>),
);

/** By a field that only that setting's payload has. */
const settingNames = {
  publishWith: "how your app is published",
  liveSite: "how your live site is watched",
  lookEveryMinutes: "when we look at your live site",
  channel: "where notices are sent",
  outsideAddress: "the address for your phone",
  github: "the key for GitHub",
  maxDollars: "the limits for new goals",
  atOnce: "how many builders may work at once",
  forbiddenZones: "which files are guarded",
  allowedHosts: "which sites the builder may reach",
  testAccount: "the test account",
  testSettings: "the test settings",
  start: "the commands that start your app",
};

function settingDeed(payload: AuditPayload): Deed | null {
  const { name, stopSharing, unconfinedConsent, builder, rule, addSemgrepRules, removeSemgrepRules, removeLayer } =
    payload;
  const dial = dials.find((position) => position === payload.dial);
  if (dial) return deed("set", "set", `the dial to ${capitalised(dial)}`);
  if (rule !== undefined && rule !== null) return ruleDeed(Number(rule), payload.class);
  if (typeof payload.lesson === "string") return lessonDeed(quoted(payload.lesson), payload.state);
  // An agent's name and the command that installs the app's packages share this field.
  if (typeof payload.install === "string" && Object.keys(payload).length === 1)
    return deed("ask", "asked", "us to install a coding agent");
  if (payload.connected === false) return deed("turn", "turned", "off one way of sending you notices");
  const named = Object.entries(settingNames).find(([field]) => field in payload);
  if (named) return change(named[1]);
  if ("webhook" in payload)
    return payload.webhook
      ? deed("make", "made", "a new key for the webhook")
      : deed("turn", "turned", "the webhook off");
  if (typeof addSemgrepRules === "string")
    return deed("add", "added", `the safety rules in ${quoted(addSemgrepRules)}`);
  if (typeof removeSemgrepRules === "string")
    return deed("stop", "stopped", `using the safety rules in ${quoted(removeSemgrepRules)}`);
  if (Array.isArray(removeLayer)) {
    const [from, used] = removeLayer.map((part) => quoted(String(part)));
    return deed("remove", "removed", `the rule that ${from} may not use ${used}`);
  }
  if (typeof name === "string") return deed("rename", "renamed", `the project to ${quoted(name)}`);
  if (typeof stopSharing === "string") return deed("stop", "stopped", `sharing your file ${quoted(stopSharing)}`);
  const { mayGoOnline, holdBack, mayReplace, putBackIn } = payload;
  if (typeof mayGoOnline === "string") return deed("let", "let", `${quoted(mayGoOnline)} go online`);
  if (typeof holdBack === "string") return deed("hold", "held", `${quoted(holdBack)} back again`);
  if (typeof mayReplace === "number")
    return deed("let", "let", `us replace ${count(mayReplace, "file")} on your server`);
  if (putBackIn) return deed("put", "put", "back the files that we had replaced on your server");
  if (payload.usesLiveServices === true) return deed("let", "let", "copies of your app use live data");
  if (payload.usesLiveServices === false) return deed("put", "put", "copies of your app back on a stand-in");
  if (unconfinedConsent === true) return deed("let", "let", "the builder work with no sealed space");
  if (unconfinedConsent === false) return deed("stop", "stopped", "letting the builder work with no sealed space");
  if ("signInTo" in payload) return deed("start", "started", "to sign a coding agent in");
  if ("rulesMended" in payload) return deed("write", "wrote", "afresh the rules that could not be read");
  if ("caughtUpTo" in payload) return deed("add", "added", "what a backup held to the app's folder");
  if ("fileBack" in payload) return deed("put", "put", `back the file ${quoted(String(payload.fileBack))}`);
  if (typeof builder === "string") return deed("connect", "connected", "a builder");
  if (builder === null) return deed("disconnect", "disconnected", "the builder");
  if (payload.commands === "detected") return deed("go", "went", "back to the commands that we found in your app");
  return commandNames.some((command) => command in payload) ? change("the commands that check your app") : null;
}

function lessonDeed(lesson: string, state: unknown): Deed {
  if (state === "rule") return deed("make", "made", `a standing rule of ${lesson}`);
  return state === "deleted"
    ? deed("delete", "deleted", `the lesson ${lesson}`)
    : deed("keep", "kept", `${lesson} as a lesson only`);
}

function ruleDeed(actionId: number, chosen: AuditPayload[string] | undefined): Deed {
  const title = findRule(actionId)?.title;
  const rule = title ? `the rule ${quoted(title)}` : "a rule";
  const actionClass = actionClassSchema.safeParse(chosen).data;
  const label = actionClass && classLabels[actionClass];
  return label
    ? deed("set", "set", `${rule} to ${quoted(label)}`)
    : deed("clear", "cleared", `your choice for ${rule}`);
}

function titleOf(actionId: number): string {
  const title = findRule(actionId)?.title ?? `Take a step that we have no name for (number ${actionId})`;
  return title.charAt(0).toLowerCase() + title.slice(1);
}

function deed(verb: string, past: string, rest: string): Deed {
  return { to: `${verb} ${rest}`, did: `${past} ${rest}` };
}

function change(what: string): Deed {
  return deed("change", "changed", what);
}

function begin(to: string, began: string): Deed {
  return { to, did: `began ${began}` };
}
