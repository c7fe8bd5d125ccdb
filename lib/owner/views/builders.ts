import { isInstalled } from "../../agents/acp/places";
import { type AgentName, type AgentState, agentNames } from "../../model/agent";
import type { ModelConnection } from "../../model/builder";
import { findPrograms } from "../../sandbox/find-programs";
import { quoted } from "../../sandbox/quoted";
import { latestInstalls } from "../../store/jobs";
import { homeFolder, inPackage } from "../../store/paths";
import { connectedBuilder } from "../../store/settings";

export type LocalServer = { title: string; address: string; ownerHasIt: boolean };

/** What the owner can choose from. It holds no key, so all of it may go to a page. */
export type BuildersView = { connected: ModelConnection | null; agents: AgentState[]; localServers: LocalServer[] };

/** Each at the address that it takes unless told otherwise. */
const localServers = [
  { title: "Ollama", program: "ollama", address: "http://localhost:11434/v1" },
  { title: "LM Studio", program: "lms", address: "http://localhost:1234/v1" },
  { title: "llama.cpp", program: "llama-server", address: "http://localhost:8080/v1" },
];

export async function viewBuilders(): Promise<BuildersView> {
  const [connected, installs] = await Promise.all([connectedBuilder(), latestInstalls()]);
  const agents = agentNames.map((name): AgentState => {
    const known = { name, ownerHasIt: isOnPath(name), signInCommand: signInCommand(name) };
    const install = installs.get(name) ?? null;
    if (isInstalled(name)) return { ...known, copy: "installed" };
    return install === "under-way" ? { ...known, copy: "installing" } : { ...known, copy: "missing", problem: install };
  });
  const servers = localServers.map(({ program, ...server }) => ({ ...server, ownerHasIt: isOnPath(program) }));
  return { connected, agents, localServers: servers };
}

function isOnPath(program: string): boolean {
  return findPrograms(program).length > 0;
}

/** In full, so that it works in any terminal and any folder. */
function signInCommand(name: AgentName): string {
  const home = process.env.WHEELHOUSE_HOME ? `WHEELHOUSE_HOME=${quoted(homeFolder())} ` : "";
  return `${home}${quoted(process.execPath)} ${quoted(inPackage("lib/cli/wheelhouse.mjs"))} agent sign-in ${name}`;
}
