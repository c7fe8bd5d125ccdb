import { mkdir, realpath } from "node:fs/promises";
import path from "node:path";
import { type AgentName, agents } from "../../domain/builders/agent";
import type { ModelConnection } from "../../domain/builders/builder";
import type { ProcessLaunch } from "../../sandbox/process/supervise";
import { sandboxAgent } from "../../sandbox/walls/sandbox-agent";
import { accountFolder, programFolder } from "./places";
import type { AgentSetUp, Quirks } from "./profile";
import { profiles } from "./profiles";

/** `folder` is the turn's own. The session is opened in `empty`, inside it, and never in the working copy. */
export type AgentFolders = Pick<AgentSetUp, "folder" | "tools" | "relay"> & { empty: string };

/** A program that speaks the Agent Client Protocol, and how to start it for one turn. */
export type Agent = {
  title: string;
  /** Null for one that the user named by its command. */
  connection: (ModelConnection & { agent: AgentName }) | null;
  key?: string;
  toolPrefix?: string;
  prepare: (folders: AgentFolders) => Promise<ProcessLaunch & { quirks?: Quirks }>;
};

export function namedAgent(connection: ModelConnection & { agent: AgentName }, key: string | undefined): Agent {
  const { agent, model, baseUrl, signedIn } = connection;
  return {
    title: agents[agent].title,
    connection,
    key,
    toolPrefix: profiles[agent].toolPrefix,
    async prepare({ empty, ...folders }) {
      // With a key it gets an account of its own for the turn, so that it cannot bill the sign-in.
      const account = signedIn ? accountFolder(agent) : path.join(folders.folder, "account");
      await mkdir(account, { recursive: true, mode: 0o700 });
      const places = {
        folder: folders.folder,
        account: await realpath(account),
        program: await realpath(programFolder(agent)),
      };
      const access = signedIn ? null : { baseUrl, key: key ?? "none" };
      const { argv, env, ...quirks } = await profiles[agent].start({ ...folders, ...places, model, access });
      return { ...(await sandboxAgent({ argv, env, cwd: empty }, places)), quirks };
    },
  };
}

/** The user vouches for it, so it runs as they would run it. To give it a key, they write that into the command. */
export function commandAgent(command: string, cwd: string): Agent {
  return {
    title: "Your agent",
    connection: null,
    prepare: async () => ({ argv: ["/bin/sh", "-c", command], cwd, env: withoutKeys(process.env) }),
  };
}

/** Agents prefer a key in their environment to their sign-in, and would bill it with no word. */
export function withoutKeys(env: NodeJS.ProcessEnv): Record<string, string> {
  const isKey = (name: string): boolean => /(^|_)(API_KEY|AUTH_TOKEN)$/.test(name);
  return Object.fromEntries(Object.entries(env).flatMap(([name, value = ""]) => (isKey(name) ? [] : [[name, value]])));
}
