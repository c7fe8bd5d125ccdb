import type { Proposal } from "../../domain/goals/proposal";
import { choice, command, doubtedPackage, editFile, host } from "./builder-requests";
import { withEndedPromises } from "./ended-promises";
import { approach, shareFile, step, unclearTask } from "./engine-requests";
import { addWork, keepTask, plan } from "./milestones";
import { byEye, withToJudge } from "./to-judge";
import type { ProposalWording } from "./wording";

/** All that the owner needs to judge a proposal. It comes from what would really happen, never from a model. */
export function proposalWording({
  subject,
  actionId,
}: Pick<Proposal, "subject"> & { actionId?: number }): ProposalWording {
  switch (subject.kind) {
    case "add-work":
      return withToJudge(addWork(subject), subject);
    case "by-eye":
      return byEye(subject);
    case "share-file":
      return shareFile(subject);
    case "plan":
      return plan(subject);
    case "keep-task":
      return withEndedPromises(keepTask(subject), subject);
    case "edit-file":
      return editFile(subject, actionId);
    case "command":
      return command(subject, actionId);
    case "package":
      return doubtedPackage(subject);
    case "host":
      return host(subject);
    case "choice":
      return choice(subject);
    case "unclear-task":
      return unclearTask(subject);
    case "approach":
      return approach(subject);
    case "step":
      return step(subject);
  }
}
