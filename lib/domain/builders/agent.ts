import { z } from "zod";
import type { Problem } from "../problem";

export const agentNameSchema = z.enum(["claude", "opencode", "codex", "gemini"]);
export type AgentName = z.infer<typeof agentNameSchema>;
export const agentNames = agentNameSchema.options;

export const providerSchema = z.enum(["anthropic", "openai", "google", "compatible"]);
export type Provider = z.infer<typeof providerSchema>;

type Agent = {
  title: string;
  /** Whose protocol it speaks, and so whose key it takes. */
  provider: Provider;
  /** What its owner calls the account that they sign in to. */
  account: string;
  /** Its sign-in page ends with a code to paste. The others call back to this computer. */
  showsCode: boolean;
  /** The version is exact, since the way to turn its own tools off is known for that one alone. */
  package: string;
  version: string;
  megabytes: number;
};

export const agents: Record<AgentName, Agent> = {
  claude: {
    title: "Claude",
    provider: "anthropic",
    account: "Claude account",
    showsCode: true,
    package: "@agentclientprotocol/claude-agent-acp",
    version: "0.117.1",
    megabytes: 370,
  },
  opencode: {
    title: "OpenCode",
    provider: "compatible",
    account: "ChatGPT account",
    showsCode: false,
    package: "opencode-ai",
    version: "1.19.5",
    megabytes: 410,
  },
  codex: {
    title: "Codex",
    provider: "openai",
    account: "ChatGPT account",
    showsCode: false,
    package: "@agentclientprotocol/codex-acp",
    version: "2.13.0",
    megabytes: 450,
  },
  gemini: {
    title: "Gemini",
    provider: "google",
    account: "Google account",
    showsCode: true,
    package: "@google/gemini-cli",
    version: "0.72.0",
    megabytes: 100,
  },
};

/** `problem` is of the last try. A sign-in that waits has no link until the agent has printed one. */
type SignInState =
  { stage: "idle"; isSignedIn: boolean; problem: Problem | null } | { stage: "waiting"; link: string | null };

/** `ownerHasIt` is about the owner's own copy, which we never run. */
export type AgentState = { name: AgentName; ownerHasIt: boolean; signIn: SignInState } & (
  | { copy: "installed" | "installing" }
  | { copy: "missing"; problem: Problem | null }
);
