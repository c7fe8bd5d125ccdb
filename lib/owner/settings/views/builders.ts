import { isInstalled, isSignedIn } from "../../../agents/acp/places";
import { type AgentState, agentNames } from "../../../domain/builders/agent";
import { findPrograms } from "../../../sandbox/programs/find-programs";
import { latestAgentJobs } from "../../../store/jobs";
import { signInLinks } from "../../../store/settings";
import { type BuilderStatus, builderStatus } from "../builder-status";

export type LocalServer = { title: string; address: string; ownerHasIt: boolean };

/** What the owner can choose from. It holds no key, so all of it may go to a page. */
export type BuildersView = BuilderStatus & { agents: AgentState[]; localServers: LocalServer[] };

/** Each at the address that it takes unless told otherwise. */
const localServers = [
  { title: "Ollama", program: "ollama", address: "http://localhost:11434/v1" },
  { title: "LM Studio", program: "lms", address: "http://localhost:1234/v1" },
  { title: "llama.cpp", program: "llama-server", address: "http://localhost:8080/v1" },
];

export async function viewBuilders(): Promise<BuildersView> {
  const [installs, signIns] = await Promise.all([latestAgentJobs("install-agent"), latestAgentJobs("sign-in-agent")]);
  const links = await signInLinks();
  const agents = agentNames.map((name): AgentState => {
    const last = signIns.get(name) ?? null;
    const signIn: AgentState["signIn"] =
      last === "under-way"
        ? { stage: "waiting", link: links[name] ?? null }
        : { stage: "idle", isSignedIn: isSignedIn(name), problem: last };
    const known = { name, ownerHasIt: isOnPath(name), signIn };
    const install = installs.get(name) ?? null;
    if (isInstalled(name)) return { ...known, copy: "installed" };
    return install === "under-way" ? { ...known, copy: "installing" } : { ...known, copy: "missing", problem: install };
  });
  const servers = localServers.map(({ program, ...server }) => ({ ...server, ownerHasIt: isOnPath(program) }));
  return { ...(await builderStatus()), agents, localServers: servers };
}

function isOnPath(program: string): boolean {
  return findPrograms(program).length > 0;
}
