import { act } from "../approvals/act";
import type { AgentName } from "../model/agent";
import { ok, type Result } from "../model/problem";
import { actions } from "../policy/action-table";
import { enqueueJob, latestInstalls } from "../store/jobs";

/** The worker does it, and the page shows how far it is. */
export async function requestAgent(agent: AgentName): Promise<Result> {
  const payload = { install: agent };
  await act(
    { actionId: actions.changeSettings.id, actor: "owner", projectId: null, goalId: null, payload },
    async () => {
      if ((await latestInstalls()).get(agent) !== "under-way") await enqueueJob({ kind: "install-agent", agent });
    },
  );
  return ok();
}
