import { ok } from "../../domain/problem";
import { withPrivateFolder } from "../../sandbox/with-private-folder";
import type { Builder } from "../builder";
import type { Agent } from "./agent";
import { AgentFault } from "./agent-fault";
import { converse, type Patience } from "./converse";
import { explainAgentFault, readAgentOutage } from "./explain-agent-fault";
import { isInstalled } from "./places";

/** Between two tool calls an agent has as long as the built-in builder's model has for one reply. */
const usualPatience: Patience = { startMs: 45_000, stepMs: 290_000, partingMs: 15_000 };

/** A coding agent, started afresh for each turn, that reaches the project through our tools alone. */
export function acpBuilder(agent: Agent, patience: Patience = usualPatience): Builder {
  return async (assignment) => {
    const { toolbox, signal, mayCall, waitOut } = assignment;
    if (agent.connection && !isInstalled(agent.connection.agent))
      return explainAgentFault(new AgentFault("missing", `wheelhouse agent install ${agent.connection.agent}`), agent);
    while (await mayCall()) {
      try {
        return ok(await withPrivateFolder((folder) => converse(agent, assignment, folder, patience)));
      } catch (error) {
        // What it does once it has handed in its answer, or has been stopped, no longer matters.
        if (toolbox.isFinished() || signal?.aborted) break;
        const outage = readAgentOutage(error);
        if (!outage || !(await waitOut(outage))) return explainAgentFault(error, agent);
      }
    }
    return ok();
  };
}
