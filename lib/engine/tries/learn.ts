import { actions } from "../../domain/actions/action-table";
import type { GoalEvent } from "../../domain/event";
import type { Goal } from "../../domain/goals/goal";
import { teachingsOf } from "../../gates/teachings";
import { actIfAuto } from "../../policy/approvals/act";
import { addLessons, findNewTeachings } from "../../store/projects/lessons";

/** The lessons pass: hands what this goal has shown so far to its project. Safe to repeat. */
export async function learn(goal: Goal): Promise<GoalEvent[]> {
  const { id: goalId, projectId } = goal;
  const news = await findNewTeachings(projectId, teachingsOf(goal));
  if (news.length === 0) return [];
  const payload = { lessons: news.map(({ cause }) => cause) };
  const told = await actIfAuto(
    { actionId: actions.writeLessons.id, actor: "engine", projectId, goalId, payload },
    async () => {
      await addLessons(projectId, news);
      return { type: "learned", lessons: news.length } as const;
    },
  );
  return told ? [told] : [];
}
