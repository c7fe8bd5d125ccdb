import { actions } from "../../domain/actions/action-table";
import { hostOf, isLoopback } from "../../domain/private-hosts";
import { quoted } from "../../wording/count";
import type { Arg, Effect } from "./types";

export const named = (text: string): string => quoted(text, 80);

export function runs(program: string): Effect {
  return { actionId: actions.runCommand.id, effect: `It would run ${named(program)}.` };
}

export function unclear(why: string): Effect {
  return { actionId: actions.runCommand.id, effect: "We cannot tell what it would do.", unclear: why };
}

export const tooDeep = unclear("It has too many commands inside one another.");

export function losesWork(effect: string): Effect {
  return { actionId: actions.runCommand.id, traits: ["may-lose-work"], effect };
}

export const installs: Effect = { actionId: actions.addPackage.id, effect: "It would install outside packages." };

export const migrates: Effect = {
  actionId: actions.deleteData.id,
  effect: "It would change or reset the way your data is stored.",
};

export const erases: Effect = { actionId: actions.deleteData.id, effect: "It would delete stored data." };

export const publishes: Effect = {
  actionId: actions.publish.id,
  effect: "It would publish your app, or change the live one.",
};

export const pushes: Effect = { actionId: actions.push.id, effect: "It would send the work to a shared copy online." };

export const rewrites: Effect = {
  actionId: actions.rewriteHistory.id,
  effect: "It would rewrite or erase your app's saved history.",
};

export const readsKeys: Effect = { actionId: actions.readSecrets.id, effect: "It would read saved keys or passwords." };

export const goesOnline: Effect = {
  actionId: actions.reachNetwork.id,
  effect: "It would reach a site on the internet that it does not name.",
};

/** Nothing for `localhost`, which inside the sandbox is the sandbox itself. */
export function reaches({ text }: Arg): Effect[] {
  const authority = text.replace(/^[a-z][a-z\d+.-]*:\/\//i, "").split(/[/?#]/, 1)[0] ?? "";
  const written = authority.replace(/^.*@/, "").replace(/^([^:]*|\[.*\]):[^:]*$/, "$1");
  const host = /[$`{]/.test(written) ? null : hostOf(written);
  if (host === null) return [goesOnline];
  if (isLoopback(host)) return [];
  return [{ actionId: actions.reachNetwork.id, host, effect: `It would reach ${named(host)} over the network.` }];
}
