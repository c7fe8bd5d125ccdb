import { expect, test } from "vitest";
import { newCriterion } from "../../lib/domain/goals/criterion";
import { draftSteps } from "../../lib/engine/proof/draft-steps";
import { createDraft } from "../../lib/owner/goals/draft/create-draft";
import { saveDraft } from "../../lib/owner/goals/draft/save-draft";
import { startGoal } from "../../lib/owner/goals/start-goal";
import { applyGoalChange } from "../../lib/store/goals/goals";
import { localParts } from "../../lib/worker/local-parts";
import { basketPage, buildsBasket, giftNotes, giftRow, oneTask } from "../support/basket";
import { finish, write } from "../support/mock-model";
import { createWorld, must, settle } from "../support/world";

const visualOf = ({ verdicts }) => verdicts.find(({ id }) => id === "visual");
const rows = giftRow("Free");
const faults = (...headlines) => [finish({ findings: headlines.map((headline) => ({ severity: "high", headline })) })];
const goalFile = { goal: "Offer gift notes", criteria: [{ text: giftNotes.text, check: { steps: giftNotes.steps } }] };

test("the match loop: measurements send work back, and so does visual-qa until that stops helping", async () => {
  const world = await createWorld({
    files: { "index.html": basketPage() },
    script: {
      tester: [finish({ checks: [{ criterion: 1, steps: giftNotes.steps }] })],
      plan: oneTask,
      implementer: ({ turn }) => buildsBasket({ rows, style: `td { color: ${turn === 1 ? "#aaa" : `#00${turn}`} }` }),
      "visual-qa": faults("Line the prices up on the right."),
    },
  });
  const { goalId } = must(await createDraft(await world.project(), "Offer gift notes"));
  must(await saveDraft(goalId, { criteria: [giftNotes.text] }));
  const { criteria } = must(await draftSteps(localParts, goalId, new AbortController().signal));
  expect(criteria).toMatchObject([{ check: { steps: giftNotes.steps }, before: { outcome: "red" } }]);
  expect(world.turns("tester")[0].tools).not.toContain("write_file");
  await applyGoalChange(goalId, { set: { criteria, reference: criteria[0].before.picture } });
  must(await startGoal(goalId));

  const goal = await settle(goalId);
  expect(goal.attempts.map((attempt) => [attempt.state, visualOf(attempt).status])).toEqual([
    ["rejected", "fail"],
    ["rejected", "fail"],
    ["kept", "warn"],
  ]);
  expect(visualOf(goal.attempts[0]).headline).toMatch(/2\.3.*4\.5/);
  expect(world.turns("implementer")[2].brief).toContain("Line the prices up");
  // The reference, the page at two widths, and the page after the steps. Work that fails a measurement is not shown.
  expect(world.turns("visual-qa").map(({ pictures }) => pictures)).toEqual([4, 4]);
  expect(world.turns("tester")).toHaveLength(1);
  expect(goal.state).toBe("done");
  expect(visualOf(goal.finalCheck).headline).toContain("stopped getting better");
  expect(visualOf(goal.finalCheck).findings).toMatchObject([
    { standing: "minor", fix: "Line the prices up on the right." },
  ]);
});

test("a first page is red before it exists, and a model that takes no pictures is not said to have looked", {
  tags: ["long"],
}, async () => {
  const world = await createWorld({
    files: { "README.md": "# Shop\n" },
    script: {
      plan: oneTask,
      implementer: buildsBasket({ rows }),
      "visual-qa": ({ pictures }) => (pictures > 0 ? { status: 400 } : [finish({ findings: [] })]),
    },
  });
  const goal = await world.runFile(goalFile);
  expect(goal).toMatchObject({
    state: "done",
    criteria: [{ before: { outcome: "red" }, after: { outcome: "green" } }],
  });
  expect(world.model.seen.at(-1).brief).toContain("Gift note");
  expect(visualOf(goal.finalCheck).headline).toContain("This model cannot see pictures");
});

test("steps that match two things, or an app that will not start, stop the goal with the cause before any try", async () => {
  const buttons = ["Milk", "Jam"].map((name) => `<tr><th>${name}</th><td><button>Add</button></td></tr>`).join("");
  const world = await createWorld({ files: { "index.html": basketPage({ rows: buttons }) } });
  const criteria = [{ text: "Milk can be added", check: { steps: ['Click "Add"', 'See "Added"'] } }];
  const doubtful = await world.runFile({ goal: "Add milk", criteria });
  expect(doubtful.problem).toMatchObject({
    cause: expect.stringMatching(/Step 1: .*Try this: Click .*Milk/),
    remedy: "criteria",
  });

  expect(world.model.seen).toEqual([]);

  world.commit(brokenServer);
  const unstarted = await world.runFile(goalFile);
  expect([unstarted.state, unstarted.criteria[0].before, unstarted.attempts]).toEqual(["blocked", null, []]);
  expect(unstarted.problem.details).toContain("No database");
  expect(new Set(world.model.seen.map(({ job }) => job))).toEqual(new Set(["set-up"]));
});

const server =
  'require("node:http").createServer((_, reply) => reply.end("<h1>Shop</h1>")).listen(process.env.PORT);\n';
const brokenServer = {
  "package.json": '{ "scripts": { "start": "node server.js" } }',
  "server.js": `throw new Error("No database");\n${server}`,
};

test("work that stops the app from starting goes back to the builder", { tags: ["long"] }, async () => {
  const breaksServer = [
    write("server.js", brokenServer["server.js"]),
    write("public/hours.html", "<p>Open</p>"),
    finish(),
  ];
  const world = await createWorld({
    files: { ...brokenServer, "server.js": server },
    script: {
      plan: oneTask,
      implementer: ({ turn }) => (turn === 1 ? breaksServer : { status: 401 }),
    },
  });
  const criteria = [{ text: "There are hours", check: { command: ["test", "-f", "public/hours.html"] } }];
  const { attempts } = await world.runFile({ goal: "Show the hours", criteria });
  expect([attempts[0].state, visualOf(attempts[0]).status]).toEqual(["rejected", "could-not-check"]);
  expect(world.turns("implementer")[1].brief).toContain("No database");
});

test("a fault on a page, handed over by Fix this, is not mended by taking the page away", {
  tags: ["long"],
}, async () => {
  const world = await createWorld({
    files: { "index.html": basketPage({ rows, style: "td { color: #aaa }" }), "README.md": "# Shop\n" },
    script: {
      plan: oneTask,
      implementer: ({ turn }) =>
        turn === 1 ? [["delete_file", { path: "index.html" }], finish()] : buildsBasket({ rows }),
    },
  });
  const { goalId } = must(await createDraft(await world.project(), "Make the words darker"));
  const check = { kind: "finding", gate: "visual", rule: "contrast", file: null };
  await applyGoalChange(goalId, { set: { criteria: [newCriterion(1, "No words are faint", check)] } });
  must(await startGoal(goalId));

  const goal = await settle(goalId);
  expect(goal.criteria[0].before.excerpt).not.toContain("null");
  expect(goal.attempts.map(({ state }) => state)).toEqual(["rejected", "kept"]);
  expect(goal.state).toBe("done");
});
