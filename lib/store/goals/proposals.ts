import { isDeepStrictEqual } from "node:util";
import { type Proposal, proposalSchema } from "../../domain/goals/proposal";
import { redact } from "../../domain/secrets/redact";
import { redactAll } from "../../domain/secrets/redact-all";
import { db, transact } from "../database/database";
import { newId, readRows, toRow } from "../database/rows";
import type { Prisma } from "../generated/client";

export type NewProposal = Pick<
  Proposal,
  "goalId" | "actionId" | "subject" | "fingerprint" | "payload" | "trace" | "call"
>;

export async function insertProposal(proposal: NewProposal): Promise<Proposal> {
  const id = newId();
  const safe = redactAll(proposal);
  // A call with a key blacked out must not be carried out. The builder makes it again, and the approval covers it.
  const call = isDeepStrictEqual(safe.call, proposal.call) ? safe.call : null;
  const fields = { ...safe, call, id, payload: { ...safe.payload, proposal: id }, state: "pending", questions: [] };
  const data = toRow<Prisma.ProposalUncheckedCreateInput>(fields, ["call"]);
  return proposalSchema.parse(await transact(() => db().proposal.create({ data })));
}

export async function findProposal(id: string): Promise<Proposal | null> {
  return proposalSchema.nullable().parse(await db().proposal.findUnique({ where: { id } }));
}

/** Oldest first. */
export async function listProposals(where: { goalId: string } | { state: "pending" }): Promise<Proposal[]> {
  return readRows(proposalSchema, await db().proposal.findMany({ where, orderBy: { createdAt: "asc" } }));
}

/** The proposal for exactly this thing that is still waiting, or whose answer still holds. */
export async function findStandingProposal(goalId: string, fingerprint: string): Promise<Proposal | null> {
  const where = { goalId, fingerprint: redact(fingerprint), state: { in: ["pending", "approved", "declined"] } };
  return proposalSchema.nullable().parse(await db().proposal.findFirst({ where }));
}

type Changeable = Partial<Pick<Proposal, "state" | "reason" | "questions" | "call" | "notified">>;

export async function updateProposal(id: string, fields: Changeable): Promise<void> {
  const data = toRow<Prisma.ProposalUpdateManyMutationInput>(fields, ["call"]);
  await transact(() => db().proposal.updateMany({ where: { id }, data }));
}

/** An answer that has had its effect covers nothing more. */
export async function spendAnswer(id: string): Promise<void> {
  await transact(async () => {
    await db().proposal.updateMany({ where: { id, state: "approved" }, data: { state: "used" } });
    await db().proposal.updateMany({ where: { id, state: "declined" }, data: { state: "heeded" } });
  });
}

/** Withdraws those of a goal's open proposals that `matches`. */
export async function withdrawProposals(
  goalId: string,
  matches: (proposal: Proposal) => boolean = () => true,
): Promise<void> {
  await transact(async () => {
    const open = (await listProposals({ goalId })).filter(({ state }) => state === "pending" || state === "approved");
    for (const { id } of open.filter(matches)) await updateProposal(id, { state: "withdrawn", call: null });
  });
}
