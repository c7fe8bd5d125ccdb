import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { finish, write } from "../../../e2e/support/mock-model";
import { openingHours, planOf, shellCheck } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { verdictOf } from "../../../e2e/support/verdict-of";
import { approve, decline, must, pending, settle } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { addHint } from "../../owner/goals/add-hint";
import { resumeGoal } from "../../owner/goals/resume-goal";
import { setDial } from "../../owner/projects/change-project-settings";
import { db } from "../../store/database/database";
import { updateProject } from "../../store/projects/projects";

const threeTasks = {
  plan: planOf(...["One", "Two", "Three"].map((title) => ({ title, files: [`${title}.html`] }))),
  implementer: ({ turn }) => [turn === 3 ? openingHours : write(`page-${turn}.html`, "<p>Page</p>\n"), finish()],
};

async function approveAll(first) {
  const asked = [];
  for (let goal = first; goal.state !== "accepted"; goal = await approve(goal)) asked.push(pending(goal));
  return asked;
}

const setRules = (world, rules) =>
  writeFileSync(
    path.join(world.home, "overrides.yml"),
    `autonomy_overrides:\n${Object.entries(rules)
      .map(([name, to]) => `  - { action_id: ${actions[name].id}, class: ${to} }\n`)
      .join("")}`,
  );

test.each([
  ["autopilot", ["addWork"]],
  ["checkpoint", ["markPlanReady", "addWork"]],
  ["copilot", ["markPlanReady", "keepTask", "keepTask", "keepTask", "addWork"]],
])("on %s, a three-task goal asks about %j", async (dial, asked) => {
  const world = await createSiteInMemory({ dial, script: threeTasks });
  expect((await approveAll(await world.run())).map(({ actionId }) => actionId)).toEqual(
    asked.map((name) => actions[name].id),
  );
});

test("a goal about payments on Autopilot is asked as on Copilot, and its plan covers the files that it names", async () => {
  const world = await createSiteInMemory({
    script: {
      plan: planOf(
        { title: "Add the page", files: ["hours.html", "payments.js"] },
        { title: "Tidy", files: ["about.html"] },
      ),
      implementer: ({ turn }) => [
        turn === 1
          ? write("payments.js", "document.title = 'Pay';\n")
          : write("hours.html", '<script src="payments.js"></script>'),
        finish(),
      ],
    },
  });
  const asked = await approveAll(await world.run({ text: "Let customers pay by card" }));

  expect(asked.map(({ actionId }) => actionId)).toEqual([
    actions.markPlanReady.id,
    actions.keepTask.id,
    actions.keepTask.id,
    actions.addWork.id,
  ]);
  expect(asked[0].trace).toContain("Your goal touches money or payments, so we ask you at each step.");
  expect(asked[0].subject).toMatchObject({
    tasks: [{ tier: "critical" }, { tier: "low" }],
    reserved: [{ path: "payments.js" }],
  });
});

test("blast radius and tier are judged again from the real change", async () => {
  const charge =
    'import Stripe from "stripe";\nexport const take = (key) => new Stripe(key).paymentIntents.create({});\n';
  const world = await createSiteInMemory({
    script: { implementer: [write("extra.js", charge), openingHours, finish()] },
  });
  const goal = await world.run();

  expect(goal).toMatchObject({
    cautions: [{ area: "money", seenIn: "change" }],
    tasks: [{ tier: "critical", state: "open" }],
  });
  expect(pending(goal)).toMatchObject({
    actionId: actions.keepTask.id,
    trace: expect.arrayContaining([expect.stringContaining("The real change touches money")]),
  });
});

test("the architect can flag an area that no word in the goal names", async () => {
  const world = await createSiteInMemory({
    script: { plan: planOf({ title: "Add the page", files: ["hours.html"], touches: ["Sign-in", "weather"] }) },
  });
  const goal = await world.run();
  expect([goal.cautions, pending(goal).actionId]).toEqual([
    [{ area: "sign-in", seenIn: "plan" }],
    actions.markPlanReady.id,
  ]);
});

test("a wide task holds Autopilot at Checkpoint", async () => {
  const world = await createSiteInMemory({
    script: { plan: planOf({ title: "Everything", files: [..."abcdef"].map((name) => `${name}.html`) }) },
  });
  expect((await approveAll(await world.run())).map(({ actionId }) => actionId)).toEqual([
    actions.markPlanReady.id,
    actions.addWork.id,
  ]);
});

test("declining the plan plans again with the reason; with no reason nothing more is spent", async () => {
  const world = await createSiteInMemory({ dial: "checkpoint" });
  const second = await decline(await world.run(), "Keep it to one page");
  expect(world.turns("plan")[1].brief).toContain('because: "Keep it to one page"');

  const calls = world.model.seen.length;
  const blocked = await decline(second);
  expect(blocked).toMatchObject({ state: "blocked", problem: { cause: "You said no to the plan." } });
  expect(world.model.seen).toHaveLength(calls);

  must(await addHint(blocked.id, "Put it in the footer"));
  expect(pending(await settle(blocked.id)).actionId).toBe(actions.markPlanReady.id);
  expect(world.turns("implementer")).toEqual([]);
});

test("a step that is sent back is tried again with the reason, and the very same work is not shown twice", async () => {
  const world = await createSiteInMemory({
    dial: "copilot",
    script: {
      implementer: ({ brief }) => [
        brief.includes("Say Sundays too") ? write("hours.html", "Sundays too\n") : openingHours,
        finish(),
      ],
    },
  });
  const first = await approve(await world.run());
  const second = await decline(first, "Say Sundays too");
  expect(pending(second).fingerprint).not.toBe(pending(first).fingerprint);

  const stuck = await decline(second, "Still not right");
  expect(stuck).toMatchObject({ state: "blocked", problem: { remedy: "reconsider" } });
  expect(stuck.attempts).toHaveLength(3);
  expect(world.tipOf(stuck.workspace.branch)).toBe(world.tipOf());
});

test("loosening the dial does not answer a question that is waiting", async () => {
  const world = await createSiteInMemory({ dial: "checkpoint" });
  const waiting = await world.run();
  must(await setDial(waiting.projectId, "autopilot"));
  // Even an engine that came back to the step would find the question still open.
  await db().goal.update({ where: { id: waiting.id }, data: { state: "working" } });
  expect(pending(await settle(waiting.id)).id).toBe(pending(waiting).id);
});

test("overrides reach the running loop: Ask me, Just do it, and Never, which blocks and skips no gate", async () => {
  const world = await createSiteInMemory();
  setRules(world, { runVerification: "N" });
  const blocked = await world.run();
  expect(blocked).toMatchObject({ state: "blocked", problem: { remedy: "rules" }, attempts: [] });

  setRules(world, { createTasks: "R", addWork: "A", cleanUp: "R" });
  must(await resumeGoal(blocked.id));
  const waiting = await settle(blocked.id);
  expect(pending(waiting)).toMatchObject({ actionId: actions.createTasks.id, subject: { kind: "step", step: "plan" } });
  expect(world.turns("plan")).toEqual([]);

  // The rules for a check-up and for trying the app do not reach the gates, and the reviewer's stops the goal.
  setRules(world, { createTasks: "R", addWork: "A", secondOpinion: "N", runQualityPass: "N", runSecurityAudit: "N" });
  const unreviewed = await approve(waiting);
  expect([unreviewed.state, unreviewed.attempts[0].state, world.has("hours.html")]).toEqual([
    "blocked",
    "checked",
    false,
  ]);
  expect(unreviewed.problem.cause).toContain("“Get a second opinion”");
  expect(verdictOf(unreviewed.attempts[0].verdicts, "secrets").status).toBe("pass");

  setRules(world, { addWork: "A", cleanUp: "R" });
  must(await resumeGoal(blocked.id));
  const added = await settle(blocked.id);
  expect([added.state, world.has("hours.html"), pending(added).actionId]).toEqual([
    "accepted",
    true,
    actions.cleanUp.id,
  ]);
  expect(world.countCopies()).toBe(1);
  expect((await approve(added)).state).toBe("accepted");
  expect(world.countCopies()).toBe(0);
});

test("a task that turns out wide is shown before it is kept, where the owner never saw the plan", async () => {
  const pages = [..."abcdef"].map((name) => write(`${name}.html`, "<p>Page</p>\n"));
  const world = await createSiteInMemory({ script: { implementer: [...pages, openingHours, finish()] } });
  expect((await approveAll(await world.run())).map(({ actionId }) => actionId)).toEqual([
    actions.keepTask.id,
    actions.addWork.id,
  ]);
});

test("turning the dial beats a position that was given on the command line", async () => {
  const world = await createSiteInMemory({ dial: "checkpoint" });
  const projectId = await world.project();
  world.model.script.implementer = async () => {
    must(await setDial(projectId, "copilot"));
    return [openingHours, finish()];
  };
  const goal = await world.runFile(
    { goal: "Show the opening hours", criteria: [{ text: "There is a page" }] },
    "autopilot",
  );
  expect(goal.proposals.map(({ actionId }) => actionId)).toEqual([actions.keepTask.id]);
});

test("a reason reaches a builder when a one-task plan or the finished work is declined", async () => {
  const world = await createSiteInMemory({ dial: "checkpoint" });
  const replanned = await decline(
    await world.run({ action: "one-task", limits: { maxIterations: "5", maxRepeats: "3" } }),
    "Use a table",
  );
  expect(world.turns("plan")[0].brief).toContain("Use a table");

  const done = await approve(replanned);
  world.model.script.tester = shellCheck("test -f blue.css", 2);
  const reopened = await decline(done, "Make it blue");
  expect(reopened.criteria.map(({ text, after }) => [text, after])).toEqual([
    ["There is a page of opening hours", null],
    ["Make it blue", null],
  ]);
  expect(pending(reopened).actionId).toBe(actions.markPlanReady.id);
});

test("with no guarded files, a goal does not start on Autopilot", async () => {
  const world = await createSiteInMemory();
  await updateProject(await world.project(), { forbiddenZones: [] });
  expect(await world.run()).toMatchObject({ state: "blocked", problem: { remedy: "project-settings" } });
  expect(world.model.seen.filter(({ job }) => job !== "draft")).toEqual([]);
});
