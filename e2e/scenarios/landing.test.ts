import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { approveProposal } from "../../lib/owner/goals/decisions/answer-proposal";
import { discardGoal } from "../../lib/owner/goals/discard-goal";
import { goalStatus } from "../../lib/wording/goals/goal-status";
import { finish, write } from "../support/mock-model";
import { shopSource, testFile, untestedShop, withDiscount } from "../support/shop";
import { approve, createWorld, must, pending, settle } from "../support/world";

describe("the target branch is checked out elsewhere, or has moved", () => {
  test("it moved: the work is combined and checked again, under the same approval", async () => {
    const world = await createWorld();
    const done = await world.run();
    world.commit({ "README.md": "# Shop, renamed\n" });
    const ownersCommit = world.git("rev-parse", "HEAD");

    const goal = await approve(done);

    expect(goal.state).toBe("accepted");
    expect(goal.proposals.map(({ state }) => state)).toEqual(["used"]);
    expect(goal.finalCheck.commit).toBe(world.git("rev-parse", "HEAD"));
    expect(world.git("rev-parse", "HEAD^")).toBe(ownersCommit);
    expect([world.read("README.md"), world.read("src/shop.js")]).toEqual(["# Shop, renamed\n", withDiscount()]);
  });

  test("it moved and the combination fails a gate: the mended patch is asked about again", {
    tags: ["long"],
  }, async () => {
    const world = await createWorld();
    const done = await world.run();
    world.commit({
      "test/floor.test.js": testFile("no price is below nothing", "assert.ok((shop.memberPrice?.(1) ?? 0) >= 0)"),
    });
    const ownersCommit = world.git("rev-parse", "HEAD");
    world.model.script.implementer = [
      write("src/shop.js", withDiscount().replace("price - 10", "Math.max(0, price - 10)")),
      finish(),
    ];

    const goal = await approve(done);

    expect(goal.state).toBe("done");
    expect(goal.proposals.map(({ state }) => state)).toEqual(["withdrawn", "pending"]);
    expect(world.git("rev-parse", "HEAD")).toBe(ownersCommit);
  });

  test("it moved in the same lines: nothing is added, and the owner is told why", async () => {
    const world = await createWorld({ files: untestedShop });
    const done = await world.run();
    const owners = `${shopSource}export const memberPrice = () => 0;\n`;
    world.commit({ "src/shop.js": owners });

    const goal = await approve(done);

    expect(goal).toMatchObject({ state: "blocked", landing: null, problem: { remedy: "rebuild" } });
    expect(goalStatus(goal).sentence).toMatch(/^The work was not added/);
    expect([world.read("src/shop.js"), world.git("status", "--porcelain")]).toEqual([owners, ""]);
    expect(world.git("show", `${goal.workspace.branch}:src/shop.js`)).toContain("price - 10");
  });

  test("it is checked out in another folder: it lands there, and says so", { tags: ["long"] }, async () => {
    const world = await createWorld();
    const done = await world.run();
    const elsewhere = path.join(world.root, "else where");
    world.git("switch", "--quiet", "--create", "experiment");
    world.git("worktree", "add", "--quiet", elsewhere, "main");

    const goal = await approve(done);

    expect(readFileSync(path.join(elsewhere, "src/shop.js"), "utf8")).toBe(withDiscount());
    expect(world.git("-C", elsewhere, "status", "--porcelain")).toBe("");
    expect(world.read("src/shop.js")).toBe(shopSource);
    expect(goalStatus(goal).sentence).toContain(`open in another folder: ${elsewhere}`);
  });

  test("the owner's folder is on another branch: it lands on the target, and never says 'in your app'", async () => {
    const world = await createWorld({ files: untestedShop });
    const done = await world.run();
    world.git("switch", "--quiet", "--create", "experiment");

    const goal = await approve(done);

    expect(world.git("show", "main:src/shop.js")).toContain("memberPrice");
    expect(world.read("src/shop.js")).toBe(shopSource);
    expect(goalStatus(goal).sentence).toContain("Your folder shows another version");
    expect(goalStatus(goal).sentence).not.toContain("in your app");
  });

  test("it was deleted, or git is busy: nothing is called added", { tags: ["long"] }, async () => {
    const world = await createWorld();
    const [first, second] = [await world.run(), await world.run()];
    world.put({ ".git/index.lock": "" });
    expect(await approve(first)).toMatchObject({ state: "blocked", landing: null });

    world.git("update-ref", "refs/heads/renamed", "main");
    world.git("symbolic-ref", "HEAD", "refs/heads/renamed");
    world.git("update-ref", "-d", "refs/heads/main");
    expect(await approve(second)).toMatchObject({ state: "blocked", landing: null, problem: { remedy: "rebuild" } });
    expect(world.read("src/shop.js")).toBe(shopSource);
  });
});

test("two clicks at once approve once", { tags: ["long"] }, async () => {
  const world = await createWorld();
  const done = await world.run();
  const answers = await Promise.all([approveProposal(pending(done).id), approveProposal(pending(done).id)]);
  expect(answers.map(({ ok }) => ok).sort()).toEqual([false, true]);
  await settle(done.id);
  expect(world.git("log", "--format=%s").split("\n")).toEqual(["Add the discount", "The owner's own work"]);
});

test("goals finish, one is unaccepted and another discarded", () => finishGoals(2));
test("twenty goals finish, and leave no copy or branch behind", { tags: ["long"] }, () => finishGoals(20));

async function finishGoals(amount) {
  const world = await createWorld({
    files: { "composer.json": "{}\n", "home.html": "<h1>Shop</h1>\n" },
    script: {
      tester: ({ turn }) => [
        write(`checks/page-${turn}.sh`, `test -f page-${turn}.html\n`),
        finish({ checks: [{ criterion: 1, file: `checks/page-${turn}.sh`, command: `sh checks/page-${turn}.sh` }] }),
      ],
      implementer: ({ turn }) => [write(`page-${turn}.html`, `<h1>Page ${turn}</h1>\n`), finish()],
    },
  });
  const addPage = (number) =>
    world.run({
      text: "Add a page",
      criteria: [`Page ${number} exists`],
      action: "one-task",
      limits: { maxIterations: "1", maxRepeats: "3" },
    });

  const unaccepted = await addPage(1);
  const discarded = await addPage(2);
  must(await discardGoal(discarded.id));
  await settle(discarded.id);
  for (let number = 3; number < 3 + amount; number++)
    expect((await approve(await addPage(number))).state).toBe("accepted");

  expect(readdirSync(path.join(world.home, "work"))).toEqual([unaccepted.id]);
  expect(existsSync(path.join(world.home, "work", unaccepted.id, "app", "page-1.html"))).toBe(true);
  expect(world.git("worktree", "list").split("\n")).toHaveLength(2);
  expect(world.git("branch", "--format=%(refname:short)").split("\n")).toEqual(["main", unaccepted.workspace.branch]);
  expect(world.git("fsck", "--strict", "--no-dangling")).toBe("");
  expect(world.git("rev-list", "--count", "main")).toBe(String(1 + amount));
  expect([world.has("page-1.html"), world.has("page-2.html")]).toEqual([false, false]);

  expect((await approve(unaccepted)).state).toBe("accepted");
  expect(world.has("page-1.html")).toBe(true);
  expect(readdirSync(path.join(world.home, "work"))).toEqual([]);
}
