import { transact } from "../store/database";
import { listUnannouncedStops, markAnnounced } from "../store/goals";
import { listProposals, updateProposal } from "../store/proposals";
import { proposalWording } from "../words/proposal-wording";

/** A question, or a goal that has stopped. */
export type Notification = ({ proposalId: string } | { goalId: string }) & { text: string };

/** What no browser has announced yet. Each is handed out once, whatever the tabs and restarts. */
export async function claimNotifications(): Promise<Notification[]> {
  // A transaction wakes every open page, which would then ask again.
  if ((await unannounced()).length === 0) return [];
  return transact(async () => {
    const notifications = await unannounced();
    for (const each of notifications)
      await ("goalId" in each ? markAnnounced(each.goalId) : updateProposal(each.proposalId, { notified: true }));
    return notifications;
  });
}

async function unannounced(): Promise<Notification[]> {
  const questions = (await listProposals({ state: "pending" })).filter(({ notified }) => !notified);
  return [
    ...questions.map((proposal) => ({ proposalId: proposal.id, text: proposalWording(proposal).question })),
    ...(await listUnannouncedStops()).flatMap(({ id, problem }) =>
      problem ? { goalId: id, text: problem.cause } : [],
    ),
  ];
}
