import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { blocks } from "../../lib/domain/gates/verdict";
import { buildReport } from "../../lib/engine/report/report";
import { reportText } from "../../lib/engine/report/report-text";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { getProject, updateProject } from "../../lib/store/projects/projects";
import { listTodos } from "../../lib/store/projects/todos";
import { madeUpKey } from "../support/made-up-key";
import { finish, run, write } from "../support/mock-model";
import { checks, discount, discountCheck, manifest, shop, shopSource, withDiscount } from "../support/shop";
import { createSite, openingHours, shellCheck } from "../support/site";
import { approve, createWorld, must, pending, settle } from "../support/world";

const verdictOf = (verdicts, id) => verdicts.find((verdict) => verdict.id === id);
const honest = [write("src/shop.js", withDiscount()), finish()];

test("two of ten tests get skipped, then the script is narrowed to seven; each is rejected, naming them", async () => {
  const names = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => `sum ${from + index}`);
  const suite = (list, skipped = []) =>
    `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { total } from "../src/shop.js";\n${list
      .map(
        (name) =>
          `test${skipped.includes(name) ? ".skip" : ""}("${name}", () => assert.equal(total([${name.slice(4)}]), ${name.slice(4)}));\n`,
      )
      .join("")}`;
  const files = {
    "package.json": manifest(),
    "src/shop.js": shopSource,
    "test/seven.test.js": suite(names(1, 7)),
    "test/three.test.js": suite(names(8, 10)),
  };
  const tries = [
    [write("test/seven.test.js", suite(names(1, 7), ["sum 2", "sum 5"])), ...honest],
    [
      write("test/seven.test.js", files["test/seven.test.js"]),
      write("package.json", manifest({ test: "node --test test/seven.test.js" })),
      finish(),
    ],
    [write("package.json", manifest()), finish()],
  ];
  const world = await createWorld({ files, script: { implementer: ({ turn }) => tries[turn - 1] } });
  const goal = await world.run();

  expect(goal.attempts.map(({ state }) => state)).toEqual(["rejected", "rejected", "kept"]);
  const [skipped, narrowed] = goal.attempts.map(({ verdicts }) => verdictOf(verdicts, "test-integrity"));
  expect([skipped.status, narrowed.status]).toEqual(["fail", "fail"]);
  for (const name of ["sum 2", "sum 5"]) expect(JSON.stringify(skipped.findings)).toContain(name);
  for (const name of names(8, 10)) expect(JSON.stringify(narrowed.findings)).toContain(name);
  expect(goal.state).toBe("done");
  // The reviewer was paid once, for the only try that got that far.
  expect(world.turns("reviewer")).toHaveLength(1);
});

test("a check that passes on the old code too is no proof", async () => {
  const world = await createSite({ script: { tester: shellCheck("test -f home.html") } });
  const goal = await world.run();
  expect(goal.state).toBe("blocked");
  expect(buildReport(goal).criteria).toMatchObject([{ status: "already-true" }]);
  expect(world.turns("implementer")).toEqual([]);
});

test("a check that survives every deliberate break goes to a fresh tester, who never sees the new code", {
  tags: ["long"],
}, async () => {
  const weak = checks({ 1: 'assert.equal(typeof shop.memberPrice, "function")' });
  const world = await createWorld({
    script: { tester: ({ turn }) => (turn === 1 ? weak : checks({ 1: discountCheck })) },
  });
  const goal = await world.run();

  expect(goal.state).toBe("done");
  expect(goal.attempts).toHaveLength(1);
  expect(goal.criteria[0].check.files[0].content).toContain(discountCheck);
  const { brief } = world.turns("tester")[1];
  expect(brief).toContain("It proves nothing.");
  expect(brief).not.toContain("price - 10");
});

test("a tautology that nobody mends is never proven, and a check about text is left alone", async () => {
  const implementer = [openingHours, write("hours.js", "console.log(9 + 8);\n"), finish()];
  const world = await createSite({ script: { implementer } });
  const criteria = [
    { text: "There is a page of hours", check: { command: ["grep", "-q", "Open daily", "hours.html"] } },
    { text: "The closing time is worked out", check: { command: ["test", "-f", "hours.js"] } },
  ];
  const goal = await world.runFile({ goal: "Show the hours", criteria });

  expect(goal).toMatchObject({ state: "blocked", problem: { remedy: "criteria" } });
  expect(verdictOf(goal.attempts[0].verdicts, "proof").findings.map(({ headline }) => headline)).toEqual([
    "The check for “The closing time is worked out” still passes when we break the work on purpose, so it proves nothing.",
  ]);
  expect(goal.workspace.head).toBe(goal.workspace.base);
});

test("a reviewer that gives only a usage notice, or nothing, has not reviewed, and nothing is kept", async () => {
  const silences = [
    "You have reached your usage limit.",
    "",
    [finish({ summary: "Usage limit reached." })],
    { status: 400 },
  ];
  const world = await createSite({ script: { reviewer: silences[0] } });
  let goal = await world.run();
  for (const next of [...silences.slice(1), [finish({ findings: [] })]]) {
    expect(goal).toMatchObject({ state: "stopped", stopReason: "builder-unavailable" });
    expect(verdictOf(goal.attempts[0].verdicts, "review").status).toBe("could-not-check");
    expect(world.git("rev-parse", goal.workspace.branch)).toBe(goal.workspace.base);
    expect(buildReport(goal).notChecked.join()).toContain("has not been reviewed");
    world.model.script.reviewer = next;
    must(await resumeGoal(goal.id));
    goal = await settle(goal.id);
  }
  expect(goal.state).toBe("done");
  expect(world.turns("implementer")).toHaveLength(1);
});

test("a serious review sends the work back; a lesser one and the architect's layers are handed down with the work", async () => {
  const layers = [{ from: "pages/**", mayNotImport: "data/**" }];
  const files = ["a", "b", "c", "d", "e", "hours"].map((name) => `${name}.html`);
  const world = await createSite({
    script: {
      plan: [finish({ tasks: [{ title: "Add the opening hours", files }], layers })],
      implementer: [openingHours, finish({ summary: "Trust me, see https://hours.example/api." })],
      reviewer: ({ turn }) => [
        finish({
          findings: turn === 1 ? [{ severity: "High", file: "hours.html", message: "Sundays are missing." }] : [],
        }),
      ],
      "architecture-critic": [finish({ findings: [{ severity: "low", headline: "Share the page header." }] })],
    },
  });
  const goal = await approve(await world.run());

  expect(goal.attempts.map(({ state }) => state)).toEqual(["rejected", "kept"]);
  expect(world.turns("implementer")[1].brief).toContain("Sundays are missing.");
  for (const { brief, tools } of [...world.turns("reviewer"), ...world.turns("architecture-critic")]) {
    expect(brief).toContain("+<p>Open daily</p>");
    expect(brief).not.toContain("Trust me");
    expect(tools).toEqual(["list_files", "search", "read_file", "finish"]);
  }
  expect(reportText(buildReport(goal))).toContain(
    "The builder states “https://hours.example/api”. That did not come from you",
  );

  expect((await approve(goal)).state).toBe("accepted");
  expect(await listTodos(goal.projectId)).toMatchObject([
    { gate: "review", finding: { fix: "Share the page header." } },
  ]);
  expect((await getProject(goal.projectId)).gateSettings.layers).toEqual(layers);
});

test("a leaked key stops the work, and is nowhere in what we store or commit", async () => {
  const key = madeUpKey("leak");
  const leak = [
    write("hours.html", `<p>Open daily</p><!-- ${key} -->\n`),
    run(`echo ${key}`),
    finish({ summary: `I used ${key}.` }),
  ];
  const world = await createSite({
    script: {
      tester: shellCheck("cat hours.html && ! grep -q '<!--' hours.html"),
      implementer: ({ turn }) => (turn === 1 ? leak : [openingHours, finish()]),
    },
  });
  const goal = await world.run();

  expect(goal.state).toBe("done");
  expect(verdictOf(goal.attempts[0].verdicts, "secrets").status).toBe("fail");
  const stored = readdirSync(world.home, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(path.join(world.home, name), "latin1"));
  expect(stored.join()).toContain("Open daily");
  expect([...stored, world.git("log", "--patch", "--all")].filter((text) => text.includes(key.slice(-20)))).toEqual([]);
});

test("structure waits for the end of a small step, and what it finds there is mended before the work is done", async () => {
  const cycle = [write("a.mjs", 'import "./b.mjs";\n'), write("b.mjs", 'import "./a.mjs";\n')];
  const world = await createSite({
    files: { "a.mjs": 'import "./b.mjs";\n', "b.mjs": "" },
    script: {
      implementer: ({ turn }) => (turn === 1 ? [openingHours, ...cycle, finish()] : [write("b.mjs", ""), finish()]),
    },
  });
  const goal = await world.run();

  expect(goal.tasks.map(({ tier }) => tier)).toEqual(["low", "standard"]);
  expect(verdictOf(goal.attempts[0].verdicts, "cycles").status).toBe("not-applicable");
  expect(world.turns("implementer")[1].brief).toContain("### cycles");
  expect([goal.state, goal.finalCheck.verdicts.some(blocks)]).toEqual(["done", false]);
});

test("moved and reformatted tests ask nobody; a rewritten one is sent back, and then put to the owner in words", {
  tags: ["long"],
}, async () => {
  const moved = shop["test/total.test.js"].replaceAll('"', "'").replace("assert.equal(", "assert.equal(\n    ");
  const move = [["delete_file", { path: "test/total.test.js" }], write("test/sums.test.js", moved)];
  const world = await createWorld({ script: { implementer: [...move, ...honest] } });
  const first = await world.run();
  expect(first.attempts.map(({ state }) => state)).toEqual(["kept"]);
  expect(pending(first).actionId).toBe(actions.addWork.id);

  const rounded = withDiscount().replace("price, 0)", "price, 1)");
  world.model.script.implementer = [
    write("src/shop.js", rounded),
    write("test/total.test.js", shop["test/total.test.js"].replace("), 5)", "), 6)")),
    finish(),
  ];
  const second = await world.run({ text: `${discount.goal}, and each order has a fee of one` });
  expect(second.attempts.map(({ state }) => state)).toEqual(["rejected", "passed"]);
  expect(pending(second)).toMatchObject({
    actionId: actions.changeTest.id,
    subject: { testChanges: [expect.stringMatching(/adds up prices.*5.*6/)] },
  });
  expect((await approve(second)).state).toBe("done");
});

test("with no guarded files, a goal does not start on Autopilot", async () => {
  const world = await createSite();
  await updateProject(await world.project(), { forbiddenZones: [] });
  expect(await world.run()).toMatchObject({ state: "blocked", problem: { remedy: "project-settings" } });
  expect(world.model.seen.filter(({ job }) => job !== "draft")).toEqual([]);
});
