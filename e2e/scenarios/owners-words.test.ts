import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { newCriterion } from "../../lib/domain/goals/criterion";
import { ownersWords } from "../../lib/domain/goals/owners-words";
import { buildReport } from "../../lib/engine/report/report";
import { addHint } from "../../lib/owner/goals/add-hint";
import { createDraft } from "../../lib/owner/goals/draft/create-draft";
import { submitGoalFile } from "../../lib/owner/goals/draft/submit-goal-file";
import { passOnWords } from "../../lib/owner/goals/pass-on-words";
import { requestChanges } from "../../lib/owner/goals/request-changes";
import { takeBackChanges } from "../../lib/owner/goals/take-back-changes";
import { restorePromise, retirePromise } from "../../lib/owner/projects/retire-promise";
import { viewPromises } from "../../lib/owner/projects/views/promises";
import { db } from "../../lib/store/database/database";
import { applyGoalChange, getGoal } from "../../lib/store/goals/goals";
import { updateProject } from "../../lib/store/projects/projects";
import { listPromises } from "../../lib/store/projects/promises";
import { draftGoal } from "../../lib/worker/jobs/draft-goal";
import { runJob } from "../../lib/worker/run-job";
import { finish, write } from "../support/mock-model";
import { paymentKey } from "../support/private-files";
import { createSite, openingHours, planOf, shellCheck } from "../support/site";
import { approve, decline, must, pending, settle } from "../support/world";

const { signal } = new AbortController();
const labelsOf = (goal) => buildReport(goal).criteria.map(({ label, text }) => `${label}: ${text}`);
const hours = "There is a page of opening hours";

function checksOf(lines) {
  const calls = Object.entries(lines).map(([number, line]) => shellCheck(line, Number(number)));
  return [...calls.map(([written]) => written), finish({ checks: calls.flatMap(([, [, answer]]) => answer.checks) })];
}

test("every hint is read, and one that came too late is named until the builder has had it", async () => {
  const world = await createSite();
  const id = await world.start();
  const early = Array.from({ length: 7 }, (_, index) => `Early hint ${index}`);
  for (const hint of early) must(await addHint(id, hint));
  world.model.script.implementer = async () => {
    must(await addHint(id, "Say that we close on Sundays"));
    return [openingHours, finish()];
  };
  const done = await settle(id);
  for (const hint of early) expect(world.model.latest("implementer").brief).toContain(hint);
  expect(ownersWords(done).map(({ isRead }) => isRead)).toEqual([...early.map(() => true), false]);
  expect(buildReport(done).status.sentence).toContain("did not read one thing");
  expect(buildReport(done).notChecked.join()).toContain("“Say that we close on Sundays”");

  world.model.script.implementer = [write("hours.html", "<p>Closed on Sundays</p>\n"), finish()];
  must(await passOnWords(id));
  const accepted = await approve(await settle(id));
  expect(world.model.latest("implementer").brief).toContain("Say that we close on Sundays");
  expect(world.model.latest("implementer").brief).not.toContain("failed the final check");
  expect(buildReport(accepted).status.sentence).not.toContain("did not read");
  expect(world.read("hours.html")).toContain("Sundays");
});

test("a change that passes already is not ready, and a stuck one is taken back to the work as it was proven", async () => {
  const world = await createSite();
  const first = await world.run({ limits: { maxIterations: "2" } });
  world.model.script.tester = shellCheck("test -f hours.html", 2);
  const missed = await decline(first, "There is a map");
  expect(missed).toMatchObject({ state: "blocked", problem: { cause: expect.stringContaining("nothing was built") } });
  expect(buildReport(missed).criteria[0]).toMatchObject({ status: "unproven", label: "To prove again" });

  Object.assign(world.model.script, {
    tester: shellCheck("test -f map.html", 2),
    plan: planOf({ title: "Make room" }, { title: "Draw the map" }),
    implementer: ({ turn }) => [write(`half-${turn}.html`, "<p>Half</p>\n"), finish()],
  });
  must(await addHint(first.id, "I see no map"));
  const stuck = await settle(first.id);
  expect(world.model.latest("tester").brief).toContain("I see no map");
  expect([stuck.state, ...stuck.attempts.map(({ state }) => state)]).toEqual(["stopped", "kept", "kept", "rejected"]);

  const calls = world.model.seen.length;
  must(await takeBackChanges(first.id));
  const back = await settle(first.id);
  expect(back).toMatchObject({ state: "done", workspace: first.workspace, finalCheck: first.finalCheck });
  expect([back.criteria[0], pending(back).fingerprint]).toEqual([first.criteria[0], pending(first).fingerprint]);
  expect(world.git("rev-parse", back.workspace.branch)).toBe(first.workspace.head);
  expect(buildReport(back).notChecked).toContain("You took this request back, so it is not done: “There is a map”.");
  expect((await takeBackChanges(first.id)).ok).toBe(false);
  await approve(back);
  expect([world.git("rev-parse", "HEAD"), world.model.seen.length]).toEqual([first.workspace.head, calls]);
});

test("a secret key in a goal, a hint or a change is refused, and reaches no builder", async () => {
  const world = await createSite();
  const { id, projectId } = await world.run();
  const text = `Take cards with ${paymentKey}`;
  const answers = [await createDraft(projectId, text), await addHint(id, text), await requestChanges(id, { text })];
  for (const { problem } of answers) expect(problem.cause).toContain("This has a secret key in it.");
  expect(JSON.stringify([await getGoal(id), world.model.seen])).not.toContain(paymentKey);
  must(await addHint(id, `Take cards with ${paymentKey.replace("sk", "pk")}`));
});

test("an unticked thing is taken out, and a promise reads as its last check found it", async () => {
  const world = await createSite({
    script: {
      tester: checksOf({ 1: "test -f hours.html", 2: "test -f menu.html" }),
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
  expect([(await getGoal(goalId)).drafting.state, world.model.seen]).toEqual(["running", []]);
  await updateProject(projectId, { state: "ready" });
  await drafted;
  expect((await getGoal(goalId)).criteria.map(({ text }) => text)).toEqual([
    "- Minus takes one off",
    "Soup is found",
    "Rye is found",
  ]);
});

test("the command line takes a request back while it is still running", { tags: ["long"] }, async () => {
  const world = await createSite();
  const file = { goal: "Show the hours", criteria: [{ text: hours }] };
  const first = await world.runFile(file);
  const takeBack = () => submitGoalFile(first.projectId, file, { builder: null, dial: null, takeBack: true });
  expect((await takeBack()).problem.cause).toContain("no request for changes");
  must(await requestChanges(first.id, { text: "There is a map" }));
  world.model.script.tester = async () => {
    must(await takeBack());
    return shellCheck("test -f map.html", 2);
  };
  expect(await settle(first.id)).toMatchObject({ state: "done", finalCheck: first.finalCheck });
});
