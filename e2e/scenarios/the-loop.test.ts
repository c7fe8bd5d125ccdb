import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { criterionStatus } from "../../lib/domain/goals/criterion";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { stopGoal } from "../../lib/owner/goals/stop-goal";
import { setCommands } from "../../lib/owner/projects/change-project-settings";
import { db } from "../../lib/store/database/database";
import { listEvents } from "../../lib/store/goals/events";
import { finish, write } from "../support/mock-model";
import {
  checks,
  discount,
  discountCheck,
  shop,
  shopSource,
  testFile,
  untestedShop,
  withDiscount,
} from "../support/shop";
import { approve, createWorld, must, settle } from "../support/world";

test("two tasks make two commits, each with the check that fell due, and PROGRESS.md stays out", async () => {
  const world = await createWorld({
    files: untestedShop,
    script: {
      tester: checks({ 1: discountCheck, 2: "assert.equal(shop.tax(100), 20)" }),
      plan: [
        finish({
          tasks: [
            { title: "Add the discount", criteria: [1] },
            { title: "Restyle everything", criteria: [] },
            { title: "Add tax", criteria: [2], dependsOn: [1] },
          ],
        }),
      ],
      implementer: ({ turn }) => [
        write("src/shop.js", `${withDiscount()}${turn === 2 ? "export const tax = (price) => price / 5;\n" : ""}`),
        finish(),
      ],
    },
  });
  const done = await world.run({ criteria: [discount.criterion, "Tax on 100 is 20"] });

  const progress = readFileSync(path.join(world.home, "work", done.id, "app", "PROGRESS.md"), "utf8");
  expect(JSON.parse(/^```json STATUS\n(.*?)\n```/s.exec(progress)[1])).toEqual({
    state: "done",
    stopReason: null,
    iterations: { used: 2, limit: 50 },
    repeats: { used: 0, limit: 3 },
    withoutProgress: { used: 0, limit: 5 },
    minutes: { used: 0, limit: 120 },
    tokens: 6600,
    tokenLimit: done.design.maxTokens,
    cost: null,
    costLimit: done.design.maxDollars,
    eachIteration: { commands: 10, files: 5, outside: 3, corrections: 10 },
  });
  await approve(done);
  expect(world.git("log", "-2", "--reverse", "--format=%s", "--name-only").split(/\n+/)).toEqual([
    ...["Add the discount", "src/shop.js", "test/check-1.test.js"],
    ...["Add tax", "src/shop.js", "test/check-2.test.js"],
  ]);

  // Each role starts fresh, with only the tools that it needs.
  const [tester, plan, implementer] = ["tester", "plan", "implementer"].map((job) => world.turns(job)[0]);
  expect([tester, plan, implementer].map(({ system }) => system.split("\n")[0])).toEqual([
    "Role: tester",
    "Role: architect",
    "Role: implementer",
  ]);
  expect(plan.tools).toEqual(["list_files", "search", "read_file", "ask_owner", "finish"]);
  expect(implementer.tools).toEqual([
    ...plan.tools.slice(0, 3),
    "write_file",
    "edit_file",
    "delete_file",
    "run_command",
    "add_package",
    "ask_owner",
    "finish",
  ]);

  const audit = await db().auditRow.findMany({ where: { goalId: done.id }, orderBy: { id: "asc" } });
  expect(
    audit.filter(({ actionId }) => actionId === actions.addWork.id).map(({ actor, stage }) => [actor, stage]),
  ).toEqual([
    ["engine", "propose"],
    ["owner", "approved"],
  ]);
  expect(audit.filter(({ actionId }) => actionId === actions.editCopy.id)).toHaveLength(4);
});

test("the tester cannot change the app or an existing test, and is told what is wrong with its answer", async () => {
  const replies = [
    [write("src/shop.js", withDiscount()), write("test/total.test.js", ""), finish()],
    // Passes only if the edit from the shell is left in place.
    [
      ["run_command", { command: "echo 'export const memberPrice = () => 90;' >> src/shop.js" }],
      ...checks({ 1: discountCheck }),
    ],
  ];
  const world = await createWorld({
    script: { tester: ({ results }) => replies[results.length === 0 ? 0 : 1] },
  });
  const goal = await world.run();

  expect(world.model.seen[1].results).toEqual([
    expect.stringContaining("you may only write test files"),
    expect.stringContaining("is an existing test"),
    "Not accepted. Criterion 1 has no check.",
  ]);
  expect(goal.criteria.map(criterionStatus)).toEqual(["proven"]);
});

test("a disputed check goes to a fresh tester, who sees the old code and may repair it only to be red there", {
  tags: ["long"],
}, async () => {
  const world = await createWorld({
    script: {
      tester: ({ turn, results }) => {
        if (turn === 1) return checks({ 1: "assert.equal(shop.memberPrice(100), 9)" });
        return results.length === 0
          ? [["read_file", { path: "src/shop.js" }], ...checks({ 1: "assert.ok(true)" })]
          : checks({ 1: discountCheck });
      },
      implementer: [
        write("src/shop.js", withDiscount()),
        finish({ disputes: [{ criterion: 1, reason: "It expects 9, not 90." }] }),
      ],
    },
  });
  const goal = await world.run();

  expect(goal.state).toBe("done");
  expect(goal.attempts).toHaveLength(1);
  expect(world.model.latest("tester").results).toEqual([
    shopSource,
    expect.any(String),
    expect.stringContaining("passes on the old code"),
  ]);
  expect(world.git("show", `${goal.workspace.branch}:test/check-1.test.js`)).toContain(discountCheck);
});

test("Stop ends a running command at once, and carrying on keeps the edits, even if the copy was deleted later", async () => {
  const world = await createWorld({
    files: untestedShop,
    script: {
      implementer: ({ turn }) =>
        [
          [write("NOTES.md", "first\n"), ["run_command", { command: "sleep 170" }]],
          [write("src/shop.js", withDiscount(1)), finish()],
          { status: 401 },
          [write("src/shop.js", withDiscount()), finish()],
        ][turn - 1],
    },
  });
  const goalId = await world.start();
  const running = settle(goalId);
  await vi.waitFor(
    async () => expect(await db().auditRow.count({ where: { actionId: actions.runCommand.id } })).toBe(1),
    {
      timeout: 90_000,
    },
  );
  must(await stopGoal(goalId));
  expect(await running).toMatchObject({ state: "stopped", stopReason: "owner", attempts: [] });

  must(await resumeGoal(goalId));
  expect(await settle(goalId)).toMatchObject({ state: "stopped", stopReason: "builder-unavailable" });

  rmSync(path.join(world.home, "work"), { recursive: true });
  must(await resumeGoal(goalId));
  const done = await settle(goalId);
  expect(done.state).toBe("done");
  expect(world.git("show", `${done.workspace.branch}:NOTES.md`)).toBe("first");
});

test("a failed install and a command that cannot start each block before any spend, and can be put right", {
  tags: ["long"],
}, async () => {
  const manifest = { ...JSON.parse(shop["package.json"]), dependencies: { missing: "file:./missing.tgz" } };
  const world = await createWorld({ files: { ...shop, "package.json": JSON.stringify(manifest) } });
  const first = await world.run();
  expect(first).toMatchObject({
    state: "blocked",
    problem: { remedy: "project-settings", details: expect.stringContaining("missing.tgz") },
  });

  // The owner mends the app itself, and gives a command that does not exist.
  world.commit(shop);
  const commands = { install: "", test: "$ node --test", typecheck: "", lint: "no-such-linter .", build: "" };
  must(await setCommands(first.projectId, commands));
  must(await resumeGoal(first.id));
  expect((await settle(first.id)).problem.cause).toBe(
    "The command that checks your app's house rules could not be started.",
  );
  expect(world.model.seen).toEqual([]);

  must(await setCommands(first.projectId, { ...commands, lint: "" }));
  must(await resumeGoal(first.id));
  expect((await settle(first.id)).state).toBe("done");
});

test("what the project's own commands leave behind is never committed, and its own PROGRESS.md is left alone", {
  tags: ["long"],
}, async () => {
  const scripts = { test: "node --test", build: "mkdir -p out && cp src/shop.js out/" };
  const world = await createWorld({
    files: {
      ...shop,
      "package.json": JSON.stringify({ type: "module", scripts }),
      "PROGRESS.md": "The owner's own\n",
      "test/log.test.js": testFile(
        "writes a file",
        '(await import("node:fs")).writeFileSync("run-" + process.hrtime.bigint(), "")',
      ),
    },
    script: {
      implementer: [write("src/shop.js", withDiscount()), ["run_command", { command: "npm run build" }], finish()],
    },
  });
  const goal = await world.run();
  expect(goal.finalCheck.files.map((file) => file.path)).toEqual(["src/shop.js", "test/check-1.test.js"]);
});

test("a model that only talks stops the goal with a cause, having been pressed in both ways", async () => {
  const world = await createWorld({ script: { tester: "lorem ipsum" } });
  const goal = await world.run();
  expect(goal).toMatchObject({ state: "stopped", stopReason: "builder-unavailable", usage: { calls: 3 } });
  expect((await listEvents(goal.id)).at(-1).event.problem.cause).toBe(
    "The builder did not give an answer that we could use.",
  );
});
