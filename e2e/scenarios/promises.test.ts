import { expect, test } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { addHint } from "../../lib/owner/goals/add-hint";
import { findPicture } from "../../lib/store/projects/pictures";
import { listPromises, movePromises } from "../../lib/store/projects/promises";
import { basketPage, buildsBasket, giftNotes, giftRow, oneTask } from "../support/basket";
import { finish, write } from "../support/mock-model";
import { createSite, openingHours, planOf, shellCheck } from "../support/site";
import { approve, createWorld, decline, must, pending, settle } from "../support/world";

const stepsFor = (steps) => [finish({ checks: [{ criterion: 1, steps }] })];
const proofOf = ({ verdicts }) => verdicts.find(({ id }) => id === "proof");

test("goal 2 restyles the basket and charges for gift notes; it is blocked, quoting the owner", async () => {
  const world = await createWorld({
    files: { "index.html": basketPage() },
    script: {
      // Steps that are not understood go back to the tester within its turn.
      tester: ({ results }) => stepsFor(results.length === 0 ? ["Behold the gift note"] : giftNotes.steps),
      plan: oneTask,
      implementer: buildsBasket({ rows: giftRow("Free") }),
    },
  });
  const first = await approve(await world.run({ text: "Offer gift notes", criteria: [giftNotes.text] }));
  const [{ check, before, after }] = first.criteria;
  expect(check).toEqual({ kind: "steps", author: "tester", steps: giftNotes.steps });
  expect([before.outcome, before.stoppedAt.step, after.outcome]).toEqual(["red", 2, "green"]);
  expect(before.picture).not.toBe(after.picture);
  for (const id of [before.picture, after.picture]) expect((await findPicture(id)).shot.page).toBe("/");
  expect(world.git("ls-files")).toBe("index.html");
  expect(await listPromises({ projectId: first.projectId })).toMatchObject([
    { text: giftNotes.text, check, picture: after.picture, state: "active" },
  ]);

  const total = "<tr><th>Total</th><td>$4</td></tr>";
  Object.assign(world.model.script, {
    tester: stepsFor(['See "Total"']),
    implementer: buildsBasket({ rows: giftRow("$2") + total }),
  });
  const second = await world.run({
    text: "Restyle the basket",
    criteria: ["It shows a total"],
    limits: { maxRepeats: "2" },
  });
  expect(second).toMatchObject({ state: "stopped", stopReason: "repeat" });
  expect(second.problem.cause).toContain("The work breaks a promise: “Gift notes are free”.");
  expect(second.workspace.head).toBe(second.workspace.base);
  expect(await findPicture(proofOf(second.attempts[0]).findings[0].picture)).not.toBeNull();
  expect(world.turns("implementer").at(-1)).toMatchObject({
    brief: expect.stringContaining(giftNotes.steps[1]),
    pictures: 1,
  });
});

async function withPromise() {
  const world = await createSite();
  const { projectId } = await approve(await world.run());
  const closesShop = [["delete_file", { path: "hours.html" }], write("closed.html", "<p>Closed</p>\n")];
  Object.assign(world.model.script, {
    tester: [
      write("checks/closed.sh", "test -f closed.html\n"),
      finish({ checks: [{ criterion: 1, file: "checks/closed.sh", command: "sh checks/closed.sh" }] }),
    ],
    plan: planOf({ title: "Close the shop", files: ["closed.html"], kind: "feature" }),
  });
  const close = (edits = {}) => world.run({ text: "Close the shop", criteria: ["It says closed"], ...edits });
  const states = async () => (await listPromises({ projectId })).map(({ state }) => state);
  return { world, projectId, closesShop, close, states };
}

test("ending a promise is the owner's to approve, and takes effect only when the work is accepted", {
  tags: ["long"],
}, async () => {
  const { world, closesShop, close, states } = await withPromise();
  world.model.script.implementer = [...closesShop, finish({ ends_promises: [1] })];
  const asked = await close();
  expect(pending(asked)).toMatchObject({
    actionId: actions.changeTest.id,
    subject: { kind: "keep-task", endsPromises: ["There is a page of opening hours"] },
  });

  world.model.script.implementer = [write("closed.html", "<p>Closed for good</p>\n"), finish({ ends_promises: [1] })];
  const askedAgain = await decline(asked, "Keep the hours");
  expect(pending(askedAgain).actionId).toBe(actions.changeTest.id);
  const done = await approve(askedAgain);
  expect([done.state, await states()]).toEqual(["done", ["active"]]);
  await approve(done);
  expect(await states()).toEqual(["retired", "active"]);
});

test("a promise that the owner retires stops blocking, and one that they broke themselves never did", {
  tags: ["long"],
}, async () => {
  const { world, projectId, closesShop, close } = await withPromise();
  world.model.script.implementer = [...closesShop, finish()];
  const stopped = await close({ limits: { maxRepeats: "2" } });
  expect(stopped.problem.next).toContain("retire it");
  const [{ id }] = stopped.promises;
  await movePromises({ projectId, id }, "active", "retired");
  must(await addHint(stopped.id, "Go on"));
  expect((await settle(stopped.id)).state).toBe("done");

  await movePromises({ projectId, id }, "retired", "active");
  world.git("rm", "--quiet", "hours.html");
  world.commit({});
  expect(await close()).toMatchObject({ state: "done", promises: [{ before: { outcome: "red" }, after: null }] });
});

const toggles = 'if [ -f "$HOME/on" ]; then rm "$HOME/on"; else touch "$HOME/on"; false; fi';

test("a check that flickers is unreliable, before the work and after it, and is never proof", async () => {
  const world = await createSite({ files: { "toggle.sh": toggles } });
  const criteria = [{ text: "It is on", check: { command: ["sh", "toggle.sh"] } }];
  const unstarted = await world.runFile({ goal: "Turn it on", criteria });
  expect(unstarted.problem.cause).toContain("The check for “It is on” is unreliable.");
  expect(world.model.seen).toEqual([]);

  Object.assign(world.model.script, {
    tester: shellCheck("test -f hours.html && sh toggle.sh"),
    implementer: [openingHours, finish()],
  });
  const goal = await world.run({ limits: { maxRepeats: "2" } });
  expect(goal.state).toBe("stopped");
  expect(goal.attempts.flatMap((attempt) => proofOf(attempt).findings.map(({ rule }) => rule))).toContain("unreliable");
  expect(goal.criteria[0].after).toBeNull();
});

test("a test that rewrites the app while it runs does not make a check pass", async () => {
  const world = await createSite({
    files: { "package.json": '{ "scripts": { "test": "sh suite.sh" } }', "suite.sh": "true\n" },
    script: {
      tester: shellCheck("grep -q Open about.html"),
      implementer: [write("suite.sh", "echo Open > about.html\n"), finish()],
    },
  });
  const { attempts } = await world.run({ limits: { maxIterations: "1" } });
  expect(proofOf(attempts[0]).findings).toMatchObject([{ rule: "criterion-red" }]);
});
