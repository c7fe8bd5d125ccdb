import { dayOf, mondayOf } from "../../domain/projects/week";
import { listNewProblems } from "../../store/live/live-problems";
import { listLogProblems } from "../../store/live/lookouts";
import { problemTitle } from "../../wording/live/problems";

export type NewsItem = { key: string; at: Date; projectId: string; label: string; text: string; path: string };

const hourMs = 3_600_000;

/**
 * Problems of live sites since then, one for each key. What was logged or reported is left out: a stranger may have
 * written it, and it may name a customer.
 */
export async function problemNews(since: Date): Promise<NewsItem[]> {
  const about = (projectId: string) => ({ projectId, label: "Live site", path: `/projects/${projectId}/live` });
  const next = "Open the Live site tab to read it, and any more like it. You can fix it from there.";
  const items = [
    ...(await listNewProblems(since)).map(({ projectId, firstAt: at, ...problem }) => {
      // Ten pages that break together are one piece of news, and so is a flood of reports.
      const key = `problem:${projectId}:${problem.kind}:${Math.floor(at.getTime() / hourMs)}`;
      return { ...about(projectId), key, at, text: `${problemTitle(problem)}\n${next}` };
    }),
    ...(await listLogProblems())
      .filter(({ at }) => at >= since)
      .map(({ projectId, at, problem }) => {
        const key = `log:${projectId}:${dayOf(mondayOf(at))}`;
        return { ...about(projectId), key, at, text: `${problem.cause} ${problem.next}` };
      }),
  ];
  return items.filter(({ key }, index) => items.findIndex((other) => other.key === key) === index);
}
