import { expect, test } from "vitest";
import { finish, write } from "../../../e2e/support/mock-model";
import { paymentKey } from "../../../e2e/support/private-files";
import { openingHours, planOf, shellCheck } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { approve, decline, must, pending, settle } from "../../../e2e/support/world";
import { ownersWords } from "../../domain/goals/words/owners-words";
import { addHint } from "../../owner/goals/add-hint";
import { createDraft } from "../../owner/goals/draft/create-draft";
import { submitGoalFile } from "../../owner/goals/draft/submit-goal-file";
import { passOnWords } from "../../owner/goals/pass-on-words";
import { requestChanges } from "../../owner/goals/request-changes";
import { takeBackChanges } from "../../owner/goals/take-back-changes";
import { getGoal } from "../../store/goals/goals";
import { buildReport } from "../report/report";

const hours = "There is a page of opening hours";

test("every hint is read, and one that came too late is named until the builder has had it", async () => {
  const world = await createSiteInMemory();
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
  const world = await createSiteInMemory();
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
  expect(world.tipOf(back.workspace.branch)).toBe(first.workspace.head);
  expect(buildReport(back).notChecked).toContain("You took this request back, so it is not done: “There is a map”.");
  expect((await takeBackChanges(first.id)).ok).toBe(false);
  await approve(back);
  expect([world.tipOf(), world.model.seen.length]).toEqual([first.workspace.head, calls]);
});

test("a secret key in a goal, a hint or a change is refused, and reaches no builder", async () => {
  const world = await createSiteInMemory();
  const { id, projectId } = await world.run();
  const text = `Take cards with ${paymentKey}`;
  const answers = [await createDraft(projectId, text), await addHint(id, text), await requestChanges(id, { text })];
  for (const { problem } of answers) expect(problem.cause).toContain("This has a secret key in it.");
  expect(JSON.stringify([await getGoal(id), world.model.seen])).not.toContain(paymentKey);
  must(await addHint(id, `Take cards with ${paymentKey.replace("sk", "pk")}`));
});

test("the command line takes a request back while it is still running", async () => {
  const world = await createSiteInMemory();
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
