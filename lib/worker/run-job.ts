import type { JobRequest } from "../domain/job";
import { ok, type Result } from "../domain/problem";
import { installedScanners } from "../gates/scanners/find-scanner";
import { readKey } from "../store/home/keys";
import { setLastInspection, setLastScanners } from "../store/settings";
import { inspectComputer } from "./jobs/inspect-computer";

/** Each job loads its own code, so that a worker with nothing to do stays small. */
export async function runJob(request: JobRequest, shutdown: AbortSignal): Promise<Result> {
  switch (request.kind) {
    case "prepare-project": {
      const prepared = await (await import("./jobs/prepare-project")).prepareProject(request.projectId);
      return prepared.ok
        ? (await import("../owner/projects/ask-for-look")).askForLook(request.projectId, { unasked: true })
        : prepared;
    }
    case "set-up-app":
      return (await import("./jobs/set-up-app")).setUpApp(request.projectId, shutdown);
    case "draft-criteria":
      return (await import("./jobs/draft-goal")).draftGoal(request.goalId, shutdown);
    case "work-on-steps":
      return (await import("./jobs/work-on-steps")).workOnSteps(request.goalId, request.revision, shutdown);
    case "test-connection":
      return (await import("../agents/try-builder")).tryModels(
        request.connection,
        await readKey(request.connection, "on-trial"),
      );
    case "install-agent":
      return (await import("../agents/acp/install-agent")).installAgent(request.agent, shutdown);
    case "sign-in-agent":
      return (await import("../agents/acp/sign-in-by-link")).signInByLink(request.agent, shutdown);
    case "answer-question":
      return (await import("./jobs/answer-owner")).answerOwner(request.proposalId, request.index, shutdown);
    case "look-at-app":
      return (await import("./jobs/look-at-app")).runLook(request.projectId, shutdown);
    case "check-promises":
      return (await import("./jobs/check-promises")).checkPromises(request.projectId, shutdown);
    case "check-up":
      return (await import("./jobs/check-up")).runCheckUp(request.projectId, shutdown);
    case "reverse-goal":
      return (await import("./jobs/reverse-goal")).reverseGoal(request.goalId, request.turn);
    case "bring-back":
      return (await import("./jobs/bring-back")).bringBack(request);
    case "take-out-release":
      return (await import("./jobs/take-out-release")).takeOutRelease(request.releaseId);
    case "preview":
      return (await import("./preview/run-preview")).runPreview(request.run, shutdown);
    case "preview-picture":
      return (await import("./preview/picture-page")).picturePage(request);
    case "look-at-site":
      return (await import("./jobs/look-at-site")).lookAtSite(request.projectId, shutdown);
    case "test-channel":
      return (await import("../release/notices/send-notices")).testChannel(request.channel);
    case "hand-over":
      return (await import("./jobs/hand-over")).handOver(request.goalId, request.commit);
    case "inspect-computer":
      await setLastInspection(await inspectComputer());
      return ok(await setLastScanners(await installedScanners()));
  }
}
