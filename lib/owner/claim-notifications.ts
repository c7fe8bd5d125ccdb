import { problemNews } from "../release/notices/problem-news";
import { transact } from "../store/database/database";
import { listUnannouncedStops, markAnnounced } from "../store/goals/goals";
import { listProposals, updateProposal } from "../store/goals/proposals";
import { findUnshown, markShown } from "../store/notices";
import { proposalWording } from "../wording/proposals/proposal-wording";

/** A question, a goal that has stopped, or a problem of a live site. */
export type Notification = ({ proposalId: string } | { goalId: string } | { projectId: string; key: string }) & {
  text: string;
};

/** An older problem is no longer news. It is still under “Needs you”. */
const dayMs = 24 * 60 * 60_000;

/** What no browser has announced yet. Each is handed out once, whatever the tabs and restarts. */
export async function claimNotifications(): Promise<Notification[]> {
  // A transaction wakes every open page, which would then ask again.
  if ((await unannounced()).length === 0) return [];
  return transact(async () => {
    const notifications = await unannounced();
    for (const each of notifications) {
      if ("goalId" in each) await markAnnounced(each.goalId);
      else if ("key" in each) await markShown(each.key);
      else await updateProposal(each.proposalId, { notified: true });
    }
    return notifications;
  });
}

async function unannounced(): Promise<Notification[]> {
  const questions = (await listProposals({ state: "pending" })).filter(({ notified }) => !notified);
  const problems = await problemNews(new Date(Date.now() - dayMs));
  const unshown = await findUnshown(problems.map(({ key }) => key));
  return [
    ...problems
      .filter(({ key }) => unshown.includes(key))
      .map(({ projectId, key, text }) => ({ projectId, key, text })),
    ...questions.map((proposal) => ({ proposalId: proposal.id, text: proposalWording(proposal).question })),
    ...(await listUnannouncedStops()).flatMap(({ id, problem }) =>
      problem ? { goalId: id, text: problem.cause } : [],
    ),
  ];
}
