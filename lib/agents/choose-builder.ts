import type { BuilderChoice, ModelConnection } from "../domain/builders/builder";
import { fail } from "../domain/problem";
import { readKey } from "../store/home/keys";
import { builderHadKey, connectedBuilder } from "../store/settings";
import { type Agent, commandAgent, namedAgent } from "./acp/agent";
import type { Builder } from "./builder";
import { findLack } from "./find-lack";
import { practiceBuilder } from "./practice/practice-builder";

/** The connection and its key are looked up for each turn, so mending them in Settings mends a stopped goal. */
export function chooseBuilder(choice: BuilderChoice, { quick = false } = {}): Builder {
  if (choice.kind === "practice") return practiceBuilder;
  if (choice.kind === "agent-command") return overAcp(commandAgent(choice.command, choice.folder));
  if (choice.kind === "command-line") {
    const key = choice.hasKey ? process.env.WHEELHOUSE_API_KEY?.trim() : undefined;
    if (key || !choice.hasKey) return builderFor(choice.connection, key);
    return async () =>
      fail(
        "This goal was started from a terminal, with a key that we do not keep.",
        "Carry on with the builder in Settings, or run it there again.",
      );
  }
  return async (assignment) => {
    const connection = await connectedBuilder();
    if (!connection)
      return fail("No builder is connected.", "Connect one in Settings, then try again.", {
        remedy: "builder-settings",
      });
    const model = (quick && connection.quickModel) || connection.roleModels?.[assignment.role] || connection.model;
    const key = await readKey(connection);
    // An agent says for itself whether its sign-in holds.
    const lack = connection.signedIn ? null : findLack(connection, key, await builderHadKey());
    return lack ? { ok: false, problem: lack } : builderFor({ ...connection, model }, key)(assignment);
  };
}

/** Each kind's packages are loaded only once it is used. */
export function builderFor(connection: ModelConnection, key: string | undefined): Builder {
  const { agent } = connection;
  if (agent) return overAcp(namedAgent({ ...connection, agent }, key));
  return async (assignment) =>
    (await import("./built-in/built-in-builder")).builtInBuilder(connection, key)(assignment);
}

function overAcp(agent: Agent): Builder {
  return async (assignment) => (await import("./acp/acp-builder")).acpBuilder(agent)(assignment);
}
