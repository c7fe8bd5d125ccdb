import { describe, test } from "vitest";
import { getGoal } from "../../lib/store/goals";
import { listPromises } from "../../lib/store/promises";
import { reverseGoal } from "../../lib/worker/reverse-goal";
import { must } from "../support/world";
import { createChangedApp, expectAllOrNothing, takeGoalAway } from "./changing-folder";

const recordsOf = (app) => async () => ({
  reversals: (await getGoal(app.goalId)).reversals.length,
  promises: (await listPromises({ projectId: app.projectId })).map(({ state }) => state),
});

const reversal = (app, turn) => ({
  file: "lib/worker/reverse-goal.ts",
  name: "reverseGoal",
  args: [app.goalId, turn],
  records: recordsOf(app),
});

const changes = {
  "adding work": (app) => {
    takeGoalAway(app);
    return { file: "lib/workspace/land-work.ts", name: "landWork", args: [app.folder, app.work] };
  },
  undo: (app) => reversal(app, 0),
  "bringing a goal back": async (app) => {
    must(await reverseGoal(app.goalId, 0));
    return reversal(app, 1);
  },
  "saving the owner's edits": (app) => ({
    file: "lib/owner/save-my-changes.ts",
    name: "saveMyChanges",
    args: [app.projectId],
  }),
};

describe.each(Object.entries(changes).map(([name, prepare], seed) => ({ name, prepare, seed })))(
  "$name is all or nothing",
  ({ prepare, seed }) => {
    const tryWith = async (sample) => {
      const app = await createChangedApp();
      await expectAllOrNothing(app, await prepare(app), sample);
    };
    test("at a sample of its operations", () => tryWith({ failures: 4, kills: 1, seed }));
    test("whichever operation fails", { tags: ["long"] }, () => tryWith({ kills: 0 }));
    test("wherever it is killed", { tags: ["long"] }, () => tryWith({ failures: 0 }));
  },
);
