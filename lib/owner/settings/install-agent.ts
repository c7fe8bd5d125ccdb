import type { AgentName } from "../../domain/builders/agent";
import type { Result } from "../../domain/problem";
import { enqueueJob, latestAgentJobs } from "../../store/jobs";
import { changeSharedSetting } from "../in-person";

/** The worker does it, and the page shows how far it is. */
export function requestAgent(agent: AgentName): Promise<Result> {
  return changeSharedSetting({ install: agent }, async () => {
    if ((await latestAgentJobs("install-agent")).get(agent) !== "under-way")
      await enqueueJob({ kind: "install-agent", agent });
  });
}
