import type { AuditEntry, AuditStage } from "../model/audit";
import type { Proposal, ProposalSubject } from "../model/proposal";
import { classify } from "../policy/classify";
import { appendAudit } from "../store/audit";
import { transact } from "../store/database";
import { applyGoalChange } from "../store/goals";
import { findStandingProposal, insertProposal, updateProposal, withdrawProposals } from "../store/proposals";

export type Action = Omit<AuditEntry, "stage" | "outcome"> & {
  /** What to show the owner if it turns out to be Reserved. An approval covers this fingerprint alone. */
  proposal?: { subject: ProposalSubject; fingerprint: string };
};

export type Acted<Value> =
  | { status: "done"; value: Value }
  | { status: "waiting" | "declined"; proposal: Proposal }
  | { status: "refused"; reason: string };

/**
 * The one door for every mutating action: classify, audit, then do it or propose it.
 * An approval is used up only when `tookEffect` says so; one whose action could not be carried out yet still stands.
 */
export async function act<Value>(
  action: Action,
  perform: () => Promise<Value>,
  tookEffect: (value: Value) => boolean = () => true,
): Promise<Acted<Value>> {
  const { class: actionClass, trace } = classify(action.actionId, action.actor);
  const reason = trace.join(" ");
  if (actionClass === "N") return refuse(action, reason);
  if (actionClass === "A") {
    await audit(action, "auto", "allowed");
    return { status: "done", value: await perform() };
  }
  if (action.actor === "owner") {
    await audit(action, "propose", "done in person");
    await audit(action, "approved", "done in person");
    return { status: "done", value: await perform() };
  }
  if (!action.proposal || !action.goalId) return refuse(action, `${reason} There is no way to ask about it here.`);

  const proposal = await propose(action, { ...action.proposal, goalId: action.goalId });
  if (proposal.state !== "approved")
    return { status: proposal.state === "declined" ? "declined" : "waiting", proposal };
  const value = await perform();
  if (tookEffect(value)) await updateProposal(proposal.id, { state: "used" });
  return { status: "done", value };
}

function propose(action: Action, asked: Pick<Proposal, "goalId" | "subject" | "fingerprint">): Promise<Proposal> {
  const { goalId, subject, fingerprint } = asked;
  const { actionId } = action;
  return transact(async () => {
    const standing = await findStandingProposal({ goalId, actionId, fingerprint });
    if (standing) return standing;
    // An answer about an earlier version of the thing does not cover this one.
    await withdrawProposals({ goalId, actionId });
    const proposal = await insertProposal({ ...asked, actionId });
    await audit({ ...action, payload: { ...action.payload, proposal: proposal.id } }, "propose", "waiting");
    await applyGoalChange(goalId, { events: [{ type: "proposed", subject }] });
    return proposal;
  });
}

async function refuse(action: Action, reason: string): Promise<Acted<never>> {
  await audit(action, "refused", reason);
  return { status: "refused", reason };
}

function audit({ proposal: _, ...entry }: Action, stage: AuditStage, outcome: string): Promise<void> {
  return appendAudit({ ...entry, stage, outcome });
}
