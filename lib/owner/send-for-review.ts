import { limits } from "../model/limits";
import { fail, type Result } from "../model/problem";
import { findGitHub } from "../operate/hand-over/find-github";
import { findGoal } from "../store/goals";
import { getProject } from "../store/projects";
import { githubKeys } from "../store/secrets";
import { askWorker } from "./ask-worker";
import { changeSettings } from "./change-project-settings";
import { tooLong } from "./check-text";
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
