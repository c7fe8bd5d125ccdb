import { readdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { getGoal, listGoals } from "../../lib/store/goals/goals";
import { listProjects } from "../../lib/store/projects/projects";
import { setConnectedBuilder } from "../../lib/store/settings";
import { zip } from "../support/archives";
import { bin } from "../support/launch-wheelhouse";
import { finish, write } from "../support/mock-model";
import { discount, shop, untestedShop, withDiscount } from "../support/shop";
import { createSite, openingHours } from "../support/site";
import { createWorld } from "../support/world";

const ownersCheck = 'import * as shop from "../src/shop.js";\nprocess.exit(shop.memberPrice?.(100) === 90 ? 0 : 1);\n';
const goalFile = {
  goal: discount.goal,
  criteria: [{ text: discount.criterion, check: { command: ["node", "checks/discount.js"] } }],
  tasks: [{ title: "Add the discount", files: ["src/shop.js"], kind: "feature", verifier: "test" }],
};

function wheelhouseRun(
  world,
  goal = goalFile,
  flags = ["--dial", "autopilot", "--model-url", world.model.url, "--model", "scripted"],
  folder = world.folder,
) {
  const file = path.join(world.root, "goal.json");
  writeFileSync(file, JSON.stringify(goal));
  const process = execa("node", [bin, "run", folder, "--goal", file, ...flags, "--json"], {
    reject: false,
    cwd: world.root,
  });
  return { process, result: process.then(({ exitCode, stdout }) => ({ exitCode, ...(stdout && JSON.parse(stdout)) })) };
}

test("proves a goal on a branch, leaves the owner's folder alone, and does no work twice", async () => {
  const world = await createWorld({
    script: {
      implementer: ({ turn }) =>
        turn === 1
          ? [write("src/shop.js", withDiscount(1)), ["run_command", { command: ": > checks/discount.js" }], finish()]
          : [write("src/shop.js", withDiscount()), finish()],
    },
  });
  // The owner's check is not even committed.
  world.put({ "checks/discount.js": ownersCheck });

  const result = await wheelhouseRun(world).result;

  expect(result).toEqual({
    exitCode: 0,
    state: "done",
    stopReason: null,
    iterations: 2,
    branch: expect.stringMatching(/^wheelhouse\/members-get-a-discount-/),
    report: expect.stringContaining(`Proven: ${discount.criterion}`),
    criteria: [{ text: discount.criterion, status: "proven", standIns: [] }],
    uncovered: [],
    alsoChanged: [],
    tasks: [{ title: "Add the discount", tier: "low", triage: expect.stringMatching(/^ESCALATE\{to: "full-loop"/) }],
    proposals: [
      expect.objectContaining({
        id: expect.any(String),
        actionId: actions.addWork.id,
        title: "Add the work to your app",
      }),
    ],
    spent: { dollars: null, estimate: 0.0675, tokens: 3300, seconds: expect.any(Number) },
    problem: null,
  });
  expect(world.git("diff", "--name-only", "main", result.branch)).toBe("src/shop.js");
  expect(world.git("status", "--porcelain")).toBe("?? checks/");
  expect(world.model.seen.map(({ job }) => job)).toEqual(["implementer", "implementer", "reviewer"]);

  const workingTimes = async () => Promise.all((await listGoals()).map(async ({ id }) => (await getGoal(id)).workedMs));
  const before = await workingTimes();
  expect(await wheelhouseRun(world).result).toEqual(result);
  expect(world.model.seen).toHaveLength(3);
  expect([before.length, await workingTimes()]).toEqual([1, before]);
});

test("--max-cost holds at the cautious price, until --price gives the real one", async () => {
  const world = await createSite({
    script: { implementer: ({ results }) => [["search", { text: `${results.length}` }]] },
  });
  world.model.reportTokens(() => [10_000, 0]);
  const hours = {
    goal: "Show the hours",
    criteria: [{ text: "They show", check: { command: ["test", "-f", "hours.html"] } }],
    tasks: [{ title: "Add them", files: ["hours.html"] }],
  };
  const flags = ["--dial", "autopilot", "--model-url", world.model.url, "--model", "scripted", "--max-cost"];
  const run = (...more) => wheelhouseRun(world, hours, [...flags, ...more]).result;

  expect(await run("fifty cents")).toMatchObject({
    exitCode: 1,
    stopReason: "spend",
    spent: { dollars: null, estimate: 0.3 },
  });
  expect(await run("0.55", "--price", "20,0")).toMatchObject({
    spent: { dollars: 0.4, estimate: null, tokens: 20_000 },
    problem: { cause: expect.stringContaining("your limit of $0.55") },
  });
  world.model.script.implementer = [openingHours, finish()];
  expect(await run("0.01", "--price", "0,0")).toMatchObject({ state: "done", spent: { dollars: 0, estimate: null } });
});

test("running the same file again resumes a run that was killed", { tags: ["long"] }, async () => {
  const world = await createWorld({ files: { ...shop, "checks/discount.js": ownersCheck } });
  const honest = world.model.script.implementer;
  const first = wheelhouseRun(world);
  world.model.script.implementer = ({ turn }) => {
    if (turn === 1) first.process.kill("SIGKILL");
    return honest;
  };
  await first.process;

  const result = await wheelhouseRun(world).result;
  expect(result).toMatchObject({ exitCode: 0, state: "done", iterations: 1 });
  expect(world.git("rev-list", "--count", `main..${result.branch}`)).toBe("1");
});

test("Ctrl+C stops the goal, and a check with a missing file is not taken for red", { tags: ["long"] }, async () => {
  const world = await createWorld({ script: { implementer: [["run_command", { command: "sleep 170" }]] } });
  expect(await wheelhouseRun(world).result).toMatchObject({
    exitCode: 1,
    state: "blocked",
    iterations: 0,
    criteria: [{ status: "unproven" }],
    problem: { cause: expect.stringContaining("checks/discount.js") },
  });

  world.put({ "checks/discount.js": ownersCheck });
  const second = wheelhouseRun(world);
  await vi.waitFor(() => expect(world.model.seen).toHaveLength(1), { timeout: 90_000 });
  second.process.kill("SIGINT");
  expect(await second.result).toMatchObject({ exitCode: 1, state: "stopped", stopReason: "owner" });
});

test("exits with 3 while the owner is needed", async () => {
  const needsSettings = 'import { readFileSync } from "node:fs";\nreadFileSync(".env");\nprocess.exit(1);\n';
  const world = await createWorld({
    files: { ...untestedShop, ".gitignore": ".env\n", "checks/discount.js": needsSettings },
  });
  world.put({ ".env": "MODE=test\n" });
  expect(await wheelhouseRun(world).result).toMatchObject({
    exitCode: 3,
    state: "waiting_user",
    proposals: [{ actionId: actions.changeSettings.id }],
  });
});

test("approve and decline answer once, and run then resumes", async () => {
  const world = await createWorld({ files: { ...untestedShop, "checks/discount.js": ownersCheck } });
  const run = () => wheelhouseRun(world, goalFile, ["--model-url", world.model.url, "--model", "scripted"]).result;
  const answer = async (...args) => (await execa("node", [bin, ...args, "--json"], { reject: false })).exitCode;

  const plan = await run();
  expect(plan).toMatchObject({
    exitCode: 3,
    state: "waiting_user",
    iterations: 0,
    proposals: [{ actionId: actions.markPlanReady.id }],
  });
  expect([await answer("approve", plan.proposals[0].id), await answer("decline", plan.proposals[0].id)]).toEqual([
    0, 2,
  ]);

  const done = await run();
  expect(done).toMatchObject({ exitCode: 0, state: "done", proposals: [{ actionId: actions.addWork.id }] });
  expect(await answer("decline", done.proposals[0].id)).toBe(0);
  expect(await run()).toMatchObject({ exitCode: 1, state: "blocked", proposals: [] });
  expect(world.read("src/shop.js")).not.toContain("memberPrice");

  expect(await answer("approve", (await run()).proposals[0].id)).toBe(0);
  expect(await run()).toMatchObject({ exitCode: 0, state: "done", branch: "main", proposals: [] });
  expect(world.read("src/shop.js")).toBe(withDiscount());
});

test("bad input exits with 2 and one JSON object, and touches nothing", async () => {
  const world = await createWorld({ history: false });
  await setConnectedBuilder(null);
  const cases = [
    [[{ ...goalFile, goal: " " }], "The goal is empty."],
    [[{ ...goalFile, criteria: [] }], "There is nothing to prove yet"],
    [[goalFile, undefined, path.join(world.root, "nowhere")], "There is no folder at"],
    [[goalFile, ["--model", "scripted"]], "--model-url and --model go together."],
    [[goalFile, ["--dial", "fast"]], "The dial has no position"],
    [[goalFile, []], "No builder is connected."],
  ];
  for (const [args, cause] of cases) {
    expect(await wheelhouseRun(world, ...args).result).toMatchObject({
      exitCode: 2,
      error: { cause: expect.stringContaining(cause), next: expect.any(String) },
    });
  }
  expect([world.has(".git"), await listProjects()]).toEqual([false, []]);
});

test("takes a zip file, leaves none of it when refused, and knows its folder under a new name", async () => {
  const world = await createSite();
  await setConnectedBuilder(null);
  writeFileSync(path.join(world.root, "site.zip"), zip({ "site/composer.json": "{}", "site/home.html": "" }));
  const goal = {
    goal: "Show the hours",
    criteria: [{ text: "They show", check: { command: ["test", "-f", "hours.html"] } }],
  };
  expect(JSON.stringify(await wheelhouseRun(world, goal, [], "site.zip").result)).toContain("No builder is connected");
  expect(readdirSync(path.join(world.home, "projects"))).toEqual([]);

  const first = await wheelhouseRun(world, goal, undefined, "site.zip").result;
  expect(first.exitCode).toBe(0);
  renameSync(path.join(world.home, "projects/site"), path.join(world.root, "renamed"));
  expect(await wheelhouseRun(world, goal, undefined, "renamed").result).toEqual(first);
  expect(await listProjects()).toHaveLength(1);
});
