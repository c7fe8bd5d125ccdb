import { tryModels } from "../agents/built-in/try-model";
import type { JobRequest } from "../model/job";
import { ok, type Result } from "../model/problem";
import { readKey } from "../store/keys";
import { setLastInspection } from "../store/settings";
import { answerOwner } from "./answer-owner";
import { draftGoal } from "./draft-goal";
import { inspectComputer } from "./inspect-computer";
import { prepareProject } from "./prepare-project";

export async function runJob(request: JobRequest, shutdown: AbortSignal): Promise<Result> {
  switch (request.kind) {
    case "prepare-project":
      return prepareProject(request.projectId);
    case "draft-criteria":
      return draftGoal(request.goalId, shutdown);
    case "test-connection":
      return tryModels(request.connection, await readKey(request.connection, "on-trial"));
    case "answer-question":
      return answerOwner(request.proposalId, request.index, shutdown);
    case "inspect-computer":
      return ok(await setLastInspection(await inspectComputer()));
  }
}
