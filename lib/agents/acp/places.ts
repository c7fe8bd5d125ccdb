import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type AgentName, agents } from "../../domain/builders/agent";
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

/** Where each leaves its sign-in, and a word that is then in that file. On a Mac, Claude's secret part is in the keychain. */
const signIns: Record<AgentName, [file: string, sign: string]> = {
  claude: process.platform === "darwin" ? [".claude.json", "oauthAccount"] : [".credentials.json", "{"],
  opencode: ["opencode/auth.json", "type"],
  codex: ["auth.json", "{"],
  gemini: [".gemini/oauth_creds.json", "{"],
};

/** Whether it keeps a sign-in. Only its maker knows whether that still holds. */
export function isSignedIn(name: AgentName): boolean {
  const [file, sign] = signIns[name];
  const kept = path.join(accountFolder(name), file);
  return existsSync(keptElsewhere(name)) || (existsSync(kept) && readFileSync(kept, "utf8").includes(sign));
}

/** For a sign-in that has just worked. With no file to show for it, the agent keeps it in the system's own store. */
export function noteSignedIn(name: AgentName): void {
  if (!isSignedIn(name)) writeFileSync(keptElsewhere(name), "");
}

function keptElsewhere(name: AgentName): string {
  return path.join(accountFolder(name), "signed-in-elsewhere");
}
