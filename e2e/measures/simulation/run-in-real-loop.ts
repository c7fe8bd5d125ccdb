import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Goal } from "../../../lib/domain/goals/goal";
import { goalCopy } from "../../../lib/git/copies/working-copy";
import { submitGoalFile } from "../../../lib/owner/goals/draft/submit-goal-file";
import { canTryAnotherApproach, tryAnotherApproach } from "../../../lib/owner/goals/ways-on";
import { getGoal } from "../../../lib/store/goals/goals";
import { recordWorkingTime } from "../../../lib/store/goals/usage";
import { finish, write } from "../../support/mock-model";
import { planOf } from "../../support/site";
import { approve, createWorld, must, settle } from "../../support/world";
import { type Files, page, partOf, startingFiles } from "./builders";
import { type Case, moveOf } from "./cases";

/** The same builder and the same owner, against the whole loop: git, sandbox, gates, database and a model server. */
export async function runInRealLoop(simulated: Case): Promise<Goal> {
  const { tasks, limits, persistence } = simulated;
  const world = await createWorld({
    files: startingFiles,
    script: {
      plan: planOf(
        ...tasks.map((criteria) => ({ title: `Add parts ${criteria.join(", ")}`, files: [page], criteria })),
      ),
      approach: [finish({ summary: "Start from the other end." })],
    },
  });
  await world.priceModel();
  const criteria = tasks.flat().map((number) => ({
    text: `The page shows part ${number}`,
    check: { command: ["grep", "-qF", partOf(number), page] },
  }));
  const file = { goal: "Fill the page", criteria };
  const { goalId } = must(await submitGoalFile(await world.project(), file, { builder: null, dial: null, limits }));

  // The simulation counts tries alone. A call that reports nothing is estimated, so other roles report one token, taken off below.
  let [tokensOfTry, otherTokens] = [0, 0];
  world.model.reportTokens((job) => {
    if (job === "implementer") return [tokensOfTry, 0];
    otherTokens++;
    return [1, 0];
  });
  world.model.script.implementer = async () => {
    const { edits, tokens, minutes } = moveOf(simulated, await getGoal(goalId), filesIn(goalCopy(goalId).folder));
    tokensOfTry = tokens;
    await recordWorkingTime(goalId, minutes * 60_000, { quiet: true });
    return [...Object.entries(edits).map(([name, content]) => write(name, content)), finish()];
  };

  let goal = await settle(goalId);
  for (let presses = 0; ; ) {
    if (goal.state === "waiting_user") goal = await approve(goal);
    else if (presses++ < persistence && canTryAnotherApproach(goal)) {
      must(await tryAnotherApproach(goalId));
      goal = await settle(goalId);
    } else return { ...goal, usage: { ...goal.usage, inputTokens: goal.usage.inputTokens - otherTokens } };
  }
}

function filesIn(folder: string): Files {
  const names = readdirSync(folder).filter((name) => /\.(html|txt)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name), "utf8")]));
}
