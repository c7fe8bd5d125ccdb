import { findGitHub } from "../../../release/hand-over/find-github";
import { githubKeys } from "../../../store/home/secrets";
import type { GoalView } from "./goal";

export type HandOverView = {
  goalId: string;
  commit: string;
  place: string;
  hasKey: boolean;
  url: string | null;
  isCurrent: boolean;
};

/** Null unless the work is proven, and the project came from GitHub. */
export async function viewHandOver({ goal, project }: GoalView): Promise<HandOverView | null> {
  const { id: goalId, state, workspace, handOver } = goal;
  if (!workspace?.target || (state !== "done" && state !== "accepted")) return null;
  const github = await findGitHub(project.folder);
  return (
    github && {
      goalId,
      commit: workspace.head,
      place: `${github.host}/${github.repository}`,
      hasKey: githubKeys.read(project.id)?.api === github.api,
      url: handOver?.url ?? null,
      isCurrent: handOver?.commit === workspace.head,
    }
  );
}
