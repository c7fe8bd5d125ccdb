import type { GoalSummary } from "../../domain/goals/goal";
import { isUnderWay } from "../../domain/live/release";
import type { News } from "../../domain/notice";
import { listGoals } from "../../store/goals/goals";
import { listReleases } from "../../store/live/releases";
import { listProjects } from "../../store/projects/projects";
import { quoted } from "../../wording/count";
import { goalStatus } from "../../wording/goals/goal-status";
import { releaseStatus } from "../../wording/live/release-status";
import { proposalWording } from "../../wording/proposals/proposal-wording";
import { type NewsItem as Item, problemNews } from "./problem-news";

/** What an owner who is away should hear of, among all that has changed since then. */
export async function gatherNews(since: Date): Promise<News[]> {
  const releases = (await listReleases({ changedSince: since })).filter((release) => !isUnderWay(release));
  const items: Item[] = [
    ...(await listGoals({ changedSince: since })).flatMap(newsOfGoal),
    ...releases.map((release): Item => {
      const { id, projectId, state, changedAt, progress } = release;
      const { label, sentence, next } = releaseStatus(release);
      const [key, text] = [`release:${id}:${state}:${progress.rollBacks}`, `${sentence} ${next}`.trim()];
      return { key, at: changedAt, projectId, label, text, path: `/projects/${projectId}/live` };
    }),
    ...(await problemNews(since)),
  ];
  const names = new Map(items.length > 0 ? (await listProjects()).map(({ id, name }) => [id, name]) : []);
  return items.map(({ key, at, projectId, label, text, path }) => ({
    key,
    at,
    message: { title: `${names.get(projectId)}: ${label}`, text, path },
  }));
}

function newsOfGoal(goal: GoalSummary): Item[] {
  const { id, projectId, state, updatedAt: at } = goal;
  const about = (text: string): string => `${text}\nThe goal: ${quoted(goal.text)}`;
  const { label, sentence, needsOwner } = goalStatus(goal);
  const own = { at, projectId, label, text: about(sentence) };
  // Work that was added unasked is never `done`. Work that the owner added was told of already, under this same key.
  if (state === "done" || (state === "accepted" && goal.reversals.length === 0))
    return [{ ...own, key: `done:${id}:${goal.criteria.length}:${goal.tasks.length}`, path: `/goals/${id}/report` }];
  if ((state === "stopped" || state === "blocked") && needsOwner)
    return [{ ...own, key: `stop:${id}:${goal.revision}`, path: `/goals/${id}` }];
  return goal.proposals
    .filter((proposal) => proposal.state === "pending" && proposal.subject.kind !== "add-work")
    .map((proposal) => ({
      key: `question:${proposal.id}`,
      at,
      projectId,
      label: "Needs your answer",
      text: about(proposalWording(proposal).question),
      path: `/decisions/${proposal.id}`,
    }));
}
