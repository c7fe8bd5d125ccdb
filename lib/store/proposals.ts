import { type Proposal, proposalSchema } from "../model/proposal";
import { db, transact } from "./database";
import { newId } from "./rows";

export async function insertProposal(
  proposal: Pick<Proposal, "goalId" | "actionId" | "subject" | "fingerprint">,
): Promise<Proposal> {
  const data = { ...proposal, id: newId(), state: "pending" };
  return proposalSchema.parse(await transact(() => db().proposal.create({ data })));
}

export async function findProposal(id: string): Promise<Proposal | null> {
  return proposalSchema.nullable().parse(await db().proposal.findUnique({ where: { id } }));
}

/** The proposal for exactly this action that is still waiting, or whose answer still holds. */
export async function findStandingProposal(
  action: Pick<Proposal, "goalId" | "actionId" | "fingerprint">,
): Promise<Proposal | null> {
  const where = { ...action, state: { in: ["pending", "approved", "declined"] } };
  return proposalSchema.nullable().parse(await db().proposal.findFirst({ where }));
}

export async function updateProposal(id: string, data: Pick<Proposal, "state"> & { reason?: string }): Promise<void> {
  await transact(() => db().proposal.updateMany({ where: { id }, data }));
}

export async function withdrawProposals(
  where: { goalId: string; actionId?: number },
  states: Proposal["state"][] = ["pending", "approved"],
): Promise<void> {
  await transact(() =>
    db().proposal.updateMany({ where: { ...where, state: { in: states } }, data: { state: "withdrawn" } }),
  );
}
