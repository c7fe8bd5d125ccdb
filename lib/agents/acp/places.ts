import { existsSync } from "node:fs";
import { type AgentName, agents } from "../../model/agent";
import { inHome } from "../../store/paths";

/** Wheelhouse's own copy. It is moved here whole, so a folder that exists is an install that finished. */
export function programFolder(name: AgentName): string {
  return inHome("agents", name, agents[name].version);
}

/** Where that copy keeps its sign-in, apart from the settings, hooks and servers of the owner's own. */
export function accountFolder(name: AgentName): string {
  return inHome("agents", name, "account");
}

export function isInstalled(name: AgentName): boolean {
  return existsSync(programFolder(name));
}
