import { RequestError } from "@agentclientprotocol/sdk/unstable";
import type { Outage } from "../../domain/goals/supervision";
import { type Failure, fail } from "../../domain/problem";
import type { Agent } from "./agent";
import { AgentFault } from "./agent-fault";

type Kind = AgentFault["kind"] | "limit" | "busy" | "no-credit" | "no-model" | "other";

/** The protocol's own code, then the HTTP statuses that Gemini passes on, then Claude's names for its errors. */
const kinds = new Map<unknown, Kind>([
  [-32000, "signed-out"],
  [401, "signed-out"],
  [403, "signed-out"],
  [404, "no-model"],
  [429, "limit"],
  [503, "busy"],
  [-32003, "limit"],
  ["authentication_failed", "signed-out"],
  ["billing_error", "no-credit"],
  ["model_not_found", "no-model"],
  ["rate_limit", "limit"],
  ["overloaded", "busy"],
  ["server_error", "busy"],
]);

/** Codes decide, and never a message's words. */
function kindOf(error: unknown): Kind {
  if (error instanceof AgentFault) return error.kind;
  if (!(error instanceof RequestError)) return "other";
  return kinds.get(Reflect.get(Object(error.data), "errorKind")) ?? kinds.get(error.code) ?? "other";
}

export function readAgentOutage(error: unknown): Outage | null {
  const kind = kindOf(error);
  return kind === "limit" || kind === "busy" ? { kind, retryAfterMs: null } : null;
}

export function explainAgentFault(error: unknown, { title, connection, key }: Agent): Failure {
  const [cause, next] = explain(kindOf(error), title, connection);
  const data = error instanceof RequestError && error.data ? ` ${JSON.stringify(error.data)}` : "";
  const message = `${error instanceof Error ? error.message : String(error)}${data}`;
  const details = (key ? message.replaceAll(key, "[key]") : message).slice(-2000);
  return fail(cause, next, { details, ...(connection && { remedy: "builder-settings" }) });
}

function explain(kind: Kind, title: string, connection: Agent["connection"]): [cause: string, next: string] {
  const checkCommand = "Check that the command starts an agent in its ACP mode, then run the goal again.";
  const tryAgain = connection ? "Try again. If it happens again, choose another builder in Settings." : checkCommand;
  switch (kind) {
    case "missing":
      return [`${title} is not installed.`, connection ? "Install it in Settings, then try again." : checkCommand];
    case "signed-out":
      if (connection && !connection.signedIn)
        return [`${title} did not accept the key.`, "Copy the key from your account again, and enter it."];
      return [
        `${title} is not signed in.`,
        connection ? "Sign in to it in Settings, then try again." : "Sign in to it, then run the goal again.",
      ];
    case "crashed":
      return [`${title} closed in the middle of its work.`, tryAgain];
    case "silent":
      return [`${title} stopped answering, so we closed it.`, tryAgain];
    case "rubbish":
      return [`${title} sent something that we could not read.`, tryAgain];
    case "no-tools":
      return [
        `${title} did not take up the tools that building needs.`,
        connection ? tryAgain : "Use an agent that can start MCP servers.",
      ];
    case "idle":
      return [`${title} answered in words, and did no work.`, "Read what it said in the details, then try again."];
    case "declined":
      return [`${title} would not do this work.`, "Put the goal in other words, or choose another builder."];
    case "limit":
      return [`${title} says that you have hit a limit.`, "Wait until your account's limit is lifted, then try again."];
    case "busy":
      return [`The service behind ${title} is down or too busy.`, "Try again in a few minutes."];
    case "no-credit":
      return [`${title} wants payment first.`, "Add credit to that account, then try again."];
    case "no-model":
      return [`${title} has no such model.`, "Check the model's name, then try again."];
    case "other":
      return [
        `${title} gave up with an error.`,
        "The details say why. Check its account and the model's name, then try again.",
      ];
  }
}
