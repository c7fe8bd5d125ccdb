import { limits } from "../../domain/goals/limits";
import { fail, type Result } from "../../domain/problem";
import { findGitHub } from "../../release/hand-over/find-github";
import { findGoal } from "../../store/goals/goals";
import { githubKeys } from "../../store/home/secrets";
import { getProject } from "../../store/projects/projects";
import { tooLong } from "../../wording/typed/too-long";
import { askWorker } from "../ask-worker";
import { changeSettings } from "../projects/change-project-settings";
import { goalNotFound, outOfDate } from "./steer-goal";

/** `commit` is the work that the owner's page showed. An empty key means the one that is saved. */
export async function sendForReview(goalId: string, commit: string, typedKey: string): Promise<Result> {
  const goal = await findGoal(goalId);
  if (!goal) return goalNotFound;
  const github = await findGitHub((await getProject(goal.projectId)).folder);
  if (!github || !["done", "accepted"].includes(goal.state)) return outOfDate;
  const key = typedKey.trim();
  if (key.length > limits.keyCharacters) return tooLong("The key", limits.keyCharacters);
  if (!/^[!-~]*$/.test(key))
    return fail("That does not look like a key.", "Copy it from GitHub again, with nothing round it.");
  if (key) {
    githubKeys.write(goal.projectId, { api: github.api, key });
    await changeSettings(goal.projectId, { github: github.host }, () => ({}));
  }
  return askWorker({ kind: "hand-over", goalId, commit });
}
