import type { AgentPlaces } from "../../sandbox/walls/sandbox-agent";

/** Our MCP server's name, which each agent works into the names of our tools in its own way. */
export const serverName = "wheelhouse";

/** No agent may give up on a tool before we do: a package can take this long to install. */
export const longestToolCallMs = 25 * 60_000;

export type AgentSetUp = AgentPlaces & {
  /** Empty leaves the choice to the agent. */
  model: string;
  /** Null when it uses its sign-in. */
  access: { baseUrl: string | null; key: string } | null;
  tools: string[];
  /** The program that it must start to reach our tools. */
  relay: string[];
};

export type AgentCommand = {
  argv: string[];
  env: Record<string, string>;
  /** Goes with `session/new`. */
  meta?: Record<string, unknown>;
  /** Its settings name our server already, so the session must not. */
  knowsServer?: boolean;
  /** Unless it is given one, it pays for a model call to make one up. */
  wantsTitle?: boolean;
};

export type Quirks = Omit<AgentCommand, "argv" | "env">;

/** One that must be asked to sign in is sent `opening`, and does not exit, so `saysDone` reads what it printed. */
type LinkSignIn = Pick<AgentCommand, "argv" | "env"> & { opening?: string; saysDone?: (printed: string) => boolean };

/** How one named agent is started with its own tools off. */
export type Profile = {
  start: (setting: AgentSetUp) => Promise<AgentCommand>;
  signIn: (places: Pick<AgentPlaces, "account" | "program">) => Pick<AgentCommand, "argv" | "env">;
  /** The same with no terminal: it prints a link, and reads any code from its standard input. */
  signInByLink: (places: AgentPlaces) => Promise<LinkSignIn>;
  /** Put before our tools' names, where it would hide those that are named like its own. */
  toolPrefix?: string;
  /** Its count at the end of a turn covers the last model call alone. */
  reportsLastCallOnly?: boolean;
};

/** In place of an agent's own long guide to tools that it does not have here. */
export const systemPromptForBuilder =
  "You are one role in a software team that a program directs. The user's message gives your role and your job. Do it with the tools given.";
