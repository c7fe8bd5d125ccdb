import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { newCriterion } from "../../lib/domain/goals/criterion";
import { buildReport } from "../../lib/engine/report/report";
import { createDraft } from "../../lib/owner/goals/draft/create-draft";
import { requestChanges } from "../../lib/owner/goals/request-changes";
import { restorePromise, retirePromise } from "../../lib/owner/projects/retire-promise";
import { viewPromises } from "../../lib/owner/projects/views/promises";
import { db } from "../../lib/store/database/database";
import { applyGoalChange, getGoal } from "../../lib/store/goals/goals";
import { updateProject } from "../../lib/store/projects/projects";
import { listPromises } from "../../lib/store/projects/promises";
import { draftGoal } from "../../lib/worker/jobs/draft-goal";
import { runJob } from "../../lib/worker/run-job";
import { finish, write } from "../support/mock-model";
import { createSite, openingHours, shellCheck, shellChecks } from "../support/site";
import { approve, must, settle } from "../support/world";

const { signal } = new AbortController();
const labelsOf = (goal) => buildReport(goal).criteria.map(({ label, text }) => `${label}: ${text}`);
const hours = "There is a page of opening hours";

test("an unticked thing is taken out, and a promise reads as its last check found it", async () => {
  const world = await createSite({
    script: {
      tester: shellChecks({ 1: "test -f hours.html", 2: "test -f menu.html" }),
      implementer: [openingHours, write("menu.html", "<p>Rye</p>\n"), finish()],
    },
  });
  const { id, projectId } = await world.run({ criteria: [hours, "There is a menu"] });
  Object.assign(world.model.script, {
    tester: shellCheck("test -f home.html", 3),
    implementer: ({ turn }) => [
      turn === 2 ? write("about.html", "Us") : ["delete_file", { path: "menu.html" }],
      finish(),
    ],
  });
  must(await requestChanges(id, { text: "The home page is warm", withdraw: [2] }));
  const accepted = await approve(await settle(id));
  expect(world.turns("implementer")[1].brief).toMatch(/“There is a menu”\n.*no longer wants it/);
  expect(accepted.attempts.map(({ state }) => state)).toEqual(["kept", "rejected", "kept"]);
  expect(labelsOf(accepted)).toEqual([
    `Proven: ${hours}`,
    "Already true: The home page is warm",
    "Taken out: This is taken out: “There is a menu”",
  ]);
  expect([world.has("menu.html"), world.has("checks/2.sh")]).toEqual([false, false]);
  const promises = await listPromises({ projectId });
  expect(promises.map(({ text }) => text)).toEqual([hours]);

  const standing = async () => (await viewPromises(projectId)).active[0].standing;
  expect(await standing()).toBe("holds");
  world.git("rm", "--quiet", "hours.html");
  expect(await standing()).toBe("changed");
  must(await retirePromise(projectId, promises[0].id));
  world.commit({});
  must(await restorePromise(projectId, promises[0].id));
  expect(await viewPromises(projectId)).toMatchObject({ check: "under-way", active: [{ standing: "changed" }] });
  must(await runJob((await db().job.findMany()).at(-1).request, signal));
  expect(await standing()).toBe("broken");
  world.git("reset", "--quiet", "--hard", "HEAD~");
  expect(await standing()).toBe("holds");
});

test("a draft waits for its project, and the builder's ideas leave the owner's own sentences alone", async () => {
  const world = await createSite({ script: { draft: [finish({ criteria: ["- Soup is found", "- Rye is found"] })] } });
  const projectId = await world.project();
  await updateProject(projectId, { state: "preparing" });
  const { goalId } = must(await createDraft(projectId, "Search"));
  await applyGoalChange(goalId, { set: { criteria: [newCriterion(1, "- Minus takes one off")] } });
  const drafted = draftGoal(goalId, signal);
  await setTimeout(300);
  expect([(await getGoal(goalId)).draft.drafting.state, world.model.seen]).toEqual(["running", []]);
  await updateProject(projectId, { state: "ready" });
  await drafted;
  expect((await getGoal(goalId)).criteria.map(({ text }) => text)).toEqual([
    "- Minus takes one off",
    "Soup is found",
    "Rye is found",
  ]);
});
