import { type AgentName, agentNameSchema, agentNames } from "../domain/builders/agent";
import type { BuilderChoice } from "../domain/builders/builder";
import { fail, ok, type Result } from "../domain/problem";
import { parseConnection } from "../owner/settings/parse-connection";

export const builderOptions = {
  "model-url": { type: "string" },
  model: { type: "string" },
  agent: { type: "string" },
  "agent-command": { type: "string" },
} as const;

export type BuilderFlags = Partial<Record<keyof typeof builderOptions, string>>;

/** Null when the flags name none. */
export function namedBuilder(flags: BuilderFlags): Result<BuilderChoice | null> {
  const { "model-url": baseUrl, model, "agent-command": command } = flags;
  if (command !== undefined) {
    if ([baseUrl, model, flags.agent].some((flag) => flag !== undefined))
      return fail("--agent-command names the whole builder.", "Leave out --agent, --model and --model-url.");
    if (command.trim() === "") return fail("--agent-command is empty.", "Give the command that starts the agent.");
    return ok({ kind: "agent-command", command, folder: process.cwd() });
  }
  const agent = flags.agent === undefined ? ok(undefined) : readAgentName(flags.agent);
  if (!agent.ok) return agent;
  if (!agent.value && baseUrl === undefined && model === undefined) return ok(null);
  if (!agent.value && (baseUrl === undefined || model === undefined))
    return fail("--model-url and --model go together.", "Give both, or neither.");
  // With no address an agent uses its sign-in, whatever keys lie in the environment.
  const signedIn = baseUrl === undefined;
  const typed = { model: model ?? "", baseUrl: baseUrl ?? "", agent: agent.value, signedIn };
  const connection = parseConnection({ provider: "compatible", ...typed });
  const hasKey = !signedIn && Boolean(process.env.WHEELHOUSE_API_KEY?.trim());
  return connection.ok ? ok({ kind: "command-line", connection: connection.value, hasKey }) : connection;
}

export function readAgentName(typed: string): Result<AgentName> {
  const name = agentNameSchema.safeParse(typed.trim().toLowerCase());
  if (name.success) return ok(name.data);
  return fail(
    `Wheelhouse knows no agent "${typed}".`,
    `Choose one of ${agentNames.join(", ")}, or use --agent-command.`,
  );
}
