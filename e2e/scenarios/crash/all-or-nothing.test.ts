import { describe, test } from "vitest";
import { takeOutOfApp } from "../../../lib/release/revert";
import { getGoal } from "../../../lib/store/goals/goals";
import { listPromises } from "../../../lib/store/projects/promises";
import { reverseGoal } from "../../../lib/worker/jobs/reverse-goal";
import { must } from "../../support/world";
import { createChangedApp, expectAllOrNothing, takeGoalAway } from "./changing-folder";

const recordsOf = (app) => async () => ({
  reversals: (await getGoal(app.goalId)).reversals.length,
  promises: (await listPromises({ projectId: app.projectId })).map(({ state }) => state),
});

const reversal = (app, turn) => ({
  file: "lib/worker/jobs/reverse-goal.ts",
  name: "reverseGoal",
  args: [app.goalId, turn],
  records: recordsOf(app),
});

/** Of the goal and a commit of the owner's, with a later one that stays. */
async function rollbackOf(app) {
  const save = (file) => {
    app.put({ [file]: "Mine\n" });
    app.git("add", file);
    app.git("commit", "--quiet", "--message", file, file);
    return app.git("rev-parse", "HEAD");
  };
  const plan = { commit: save("released.html"), goBackTo: app.work.base, target: "main" };
  save("later.html");
  return { release: { id: "release", plan }, project: { id: app.projectId, folder: app.folder } };
}

const changes = {
  "adding work": (app) => {
    takeGoalAway(app);
    return { file: "lib/git/history/land-work.ts", name: "landWork", args: [app.folder, app.work] };
  },
  undo: (app) => reversal(app, 0),
  "bringing a goal back": async (app) => {
    must(await reverseGoal(app.goalId, 0));
    return reversal(app, 1);
  },
  "a rollback": async (app) => {
    const args = [await rollbackOf(app)];
    return { file: "lib/release/revert.ts", name: "takeOutOfApp", args, records: recordsOf(app) };
  },
  "bringing back what a rollback took": async (app) => {
    const rollback = must(await takeOutOfApp(await rollbackOf(app)));
    const args = [{ projectId: app.projectId, target: "main", rollback }];
    return { file: "lib/worker/jobs/bring-back.ts", name: "bringBack", args, records: recordsOf(app) };
  },
  "saving the owner's edits": (app) => ({
    file: "lib/owner/projects/save-my-changes.ts",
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
    test("at a sample of its operations", { tags: seed === 0 ? [] : ["long"] }, () =>
      tryWith({ failures: 3, kills: 1, seed }),
    );
    test("whichever operation fails", { tags: ["long"] }, () => tryWith({ kills: 0 }));
    test("wherever it is killed", { tags: ["long"] }, () => tryWith({ failures: 0 }));
  },
);
