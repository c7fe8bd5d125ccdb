import { transact } from "../store/database";
import { listProposals, updateProposal } from "../store/proposals";
import { proposalWording } from "../words/proposal-wording";

export type Notification = { proposalId: string; text: string };

/** Pending proposals that no browser has announced yet. Each is handed out once, whatever the tabs and restarts. */
export async function claimNotifications(): Promise<Notification[]> {
  // A transaction wakes every open page, which would then ask again.
  if ((await unannounced()).length === 0) return [];
  return transact(async () => {
    const proposals = await unannounced();
    for (const { id } of proposals) await updateProposal(id, { notified: true });
    return proposals.map((proposal) => ({ proposalId: proposal.id, text: proposalWording(proposal).question }));
  });
}

async function unannounced(): ReturnType<typeof listProposals> {
  return (await listProposals({ state: "pending" })).filter(({ notified }) => !notified);
}
