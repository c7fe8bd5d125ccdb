import { z } from "zod";
import type { Problem } from "./problem";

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
    package: "@agentclientprotocol/claude-agent-acp",
    version: "0.117.1",
    megabytes: 370,
  },
  opencode: {
    title: "OpenCode",
    provider: "compatible",
    account: "account in OpenCode",
    package: "opencode-ai",
    version: "1.19.5",
    megabytes: 410,
  },
  codex: {
    title: "Codex",
    provider: "openai",
    account: "ChatGPT account",
    package: "@agentclientprotocol/codex-acp",
    version: "2.13.0",
    megabytes: 450,
  },
  gemini: {
    title: "Gemini",
    provider: "google",
    account: "Google account",
    package: "@google/gemini-cli",
    version: "0.72.0",
    megabytes: 100,
  },
};

/** `ownerHasIt` is about the owner's own copy, which we never run. */
export type AgentState = { name: AgentName; ownerHasIt: boolean; signInCommand: string } & (
  | { copy: "installed" | "installing" }
  | { copy: "missing"; problem: Problem | null }
);
