import { installAgent } from "../agents/acp/install-agent";
import { tryModels } from "../agents/try-builder";
import { installedScanners } from "../evidence/scanners/find-scanner";
import type { JobRequest } from "../model/job";
import { ok, type Result } from "../model/problem";
import { handOver } from "../operate/hand-over/hand-over";
import { testChannel } from "../operate/notices/send-notices";
import { readKey } from "../store/keys";
import { setLastInspection, setLastScanners } from "../store/settings";
import { answerOwner } from "./answer-owner";
import { runCheckUp } from "./check-up";
import { draftGoal } from "./draft-goal";
import { inspectComputer } from "./inspect-computer";
import { lookAtSite } from "./look-at-site";
import { prepareProject } from "./prepare-project";
import { picturePage } from "./preview/picture-page";
import { runPreview } from "./preview/run-preview";
import { reverseGoal } from "./reverse-goal";
import { workOnSteps } from "./work-on-steps";

export async function runJob(request: JobRequest, shutdown: AbortSignal): Promise<Result> {
  switch (request.kind) {
    case "prepare-project":
      return prepareProject(request.projectId);
    case "draft-criteria":
      return draftGoal(request.goalId, shutdown);
    case "work-on-steps":
      return workOnSteps(request.goalId, request.revision, shutdown);
    case "test-connection":
      return tryModels(request.connection, await readKey(request.connection, "on-trial"));
    case "install-agent":
      return installAgent(request.agent, shutdown);
    case "answer-question":
      return answerOwner(request.proposalId, request.index, shutdown);
    case "check-up":
      return runCheckUp(request.projectId, shutdown);
    case "reverse-goal":
      return reverseGoal(request.goalId, request.turn);
    case "preview":
      return runPreview(request.run, shutdown);
    case "preview-picture":
      return picturePage(request);
    case "look-at-site":
      return lookAtSite(request.projectId, shutdown);
    case "test-channel":
      return testChannel(request.channel);
    case "hand-over":
      return handOver(request.goalId, request.commit);
    case "inspect-computer":
      await setLastInspection(await inspectComputer());
      return ok(await setLastScanners(await installedScanners()));
  }
}
