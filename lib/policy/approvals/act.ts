import type { AuditEntry, AuditStage } from "../../domain/audit";
import { approvedEarlier, doneInPerson } from "../../domain/audit-record";
import type { Proposal, ProposalSubject, ToolCall } from "../../domain/goals/proposal";
import { appendAudit } from "../../store/audit/audit";
import { transact } from "../../store/database/database";
import { applyGoalChange } from "../../store/goals/goals";
import { findStandingProposal, insertProposal, spendAnswer, withdrawProposals } from "../../store/goals/proposals";
import { classify } from "../classify";
import type { ActionRequest, Classification } from "../policy";
import { loadPolicy } from "./load-policy";

/** What to show the owner if an action turns out to be Reserved. An answer covers this fingerprint alone. */
export type ApprovalRequest = {
  subject: ProposalSubject;
  fingerprint: string;
  /** The approval stands until the caller spends it, together with its result. Otherwise it is spent before acting. */
  standing?: boolean;
  call?: ToolCall;
};

export type Action = ActionRequest &
  Pick<AuditEntry, "projectId" | "goalId" | "payload"> & { asking?: ApprovalRequest };

export type Acted<Value> =
  | { status: "done"; value: Value; approval: Proposal | null }
  | { status: "waiting"; proposal: Proposal }
  | { status: "declined"; proposal: Proposal }
  | Refused;

type Refused = { status: "refused"; reason: string; actionId: number };

/** Every mutating action comes through here: classify, audit, then do it or propose it. */
export async function act<Value>(
  action: Action,
  perform: (approval: Proposal | null) => Promise<Value>,
): Promise<Acted<Value>> {
  const classification = classify(action, await loadPolicy(action));
  const classified = { ...action, actionId: classification.actionId };
  if (classification.class === "N") return refuse(classified, classification.trace.join(" "));

  const decided = await transact(() => decide(classified, classification));
  if (decided.status !== "done") return decided;
  const value = await perform(decided.approval);
  await auditFailure(classified, value);
  return { ...decided, value };
}

/** The first row is written before the action runs, so an action that gives back a failure gets a second. */
async function auditFailure(action: Action, value: unknown): Promise<void> {
  const { ok, problem } = Object(value);
  if (ok !== false || !problem) return;
  await audit(action, "failed", problem.cause).catch(() => {
    // A full disk fails both, and the action's own failure is the one to tell of.
  });
}

/** Whether `act` would leave this waiting for the owner. Records nothing. */
export async function wouldAsk(action: Action): Promise<boolean> {
  const { goalId, asking } = action;
  const earlier = goalId && asking ? await findStandingProposal(goalId, asking.fingerprint) : null;
  return earlier ? earlier.state === "pending" : classify(action, await loadPolicy(action)).class === "R";
}

/** For what is not worth a question: done if the rules let us just do it, and otherwise left. Null when it was left. */
export async function actIfAuto<Value>(action: Action, perform: () => Promise<Value>): Promise<Value | null> {
  if (classify(action, await loadPolicy(action)).class !== "A") return null;
  const acted = await act(action, perform);
  return acted.status === "done" ? acted.value : null;
}

export async function refuse(action: Action, reason: string): Promise<Refused> {
  await audit(action, "refused", reason);
  return { status: "refused", reason, actionId: action.actionId };
}

async function decide(action: Action, { class: actionClass, trace }: Classification): Promise<Acted<null>> {
  const { goalId, asking, actor } = action;
  // Whatever the rules say by now, a question that was put still waits for its answer, and a no still stands.
  const earlier = goalId && asking ? await findStandingProposal(goalId, asking.fingerprint) : null;
  if (earlier?.state === "pending") return { status: "waiting", proposal: earlier };
  if (earlier?.state === "declined") return { status: "declined", proposal: earlier };

  if (actionClass === "A") await audit(action, "auto", "allowed");
  else if (actor === "owner") {
    await audit(action, "propose", doneInPerson);
    await audit(action, "approved", doneInPerson);
  } else if (!earlier) {
    if (!goalId || !asking) return refuse(action, `${trace.join(" ")} There is no way to ask about it here.`);
    return { status: "waiting", proposal: await propose({ ...action, goalId, asking }, trace) };
  } else if (asking?.subject.kind === "edit-file") {
    // One approval covers many edits of the file, and each is still recorded.
    await audit({ ...action, payload: { ...action.payload, proposal: earlier.id } }, "auto", approvedEarlier);
  }
  if (earlier && !asking?.standing) await spendAnswer(earlier.id);
  return { status: "done", value: null, approval: earlier };
}

/** A goal has one of each of these at a time, so a new one makes an earlier answer void. */
const oneAtATime: ProposalSubject["kind"][] = ["add-work", "plan", "keep-task"];

async function propose(
  action: Action & { goalId: string; asking: ApprovalRequest },
  trace: string[],
): Promise<Proposal> {
  const { goalId, actionId, payload } = action;
  const { subject, fingerprint, call = null } = action.asking;
  if (oneAtATime.includes(subject.kind))
    await withdrawProposals(goalId, (other) => other.subject.kind === subject.kind);
  const proposal = await insertProposal({ goalId, actionId, subject, fingerprint, payload, trace, call });
  await audit({ ...action, payload: proposal.payload }, "propose", "waiting");
  await applyGoalChange(goalId, { events: [{ type: "proposed", subject }] });
  return proposal;
}

function audit(
  { projectId, goalId, actor, actionId, payload }: Action,
  stage: AuditStage,
  outcome: string,
): Promise<void> {
  return appendAudit({ projectId, goalId, actor, actionId, payload, stage, outcome });
}
