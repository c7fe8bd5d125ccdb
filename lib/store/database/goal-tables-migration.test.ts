import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { noUsage } from "../../domain/builders/builder";
import { cautiousPrice } from "../../domain/builders/price";
import { countedCost } from "../../domain/builders/usage";
import { newCriterion } from "../../domain/goals/criterion";
import { defaultLoopDesign } from "../../domain/goals/loop-design";
import { newTask } from "../../domain/goals/task";
import { unreadWords } from "../../domain/goals/words/owners-words";
import { emptySpec, plainPart } from "../../domain/projects/app-spec";
import { noCommands } from "../../domain/projects/commands";
import { nextStep } from "../../engine/next-step";
import { buildReport } from "../../engine/report/report";
import { getGoal } from "../goals/goals";
import { inPackage } from "../paths";
import { listPromises } from "../projects/promises";
import { databaseFile } from "./connection";
import { closeDatabase, db } from "./database";
import { withDatabaseFile } from "./database-file";
import { migrate } from "./migrate";

afterEach(async () => {
  await closeDatabase();
  vi.unstubAllEnvs();
});

/** Writes rows into a home that has only the migrations before `next`, and opens it. An object is stored as JSON. */
async function openOldHome(tables, next = "0008") {
  vi.stubEnv("WHEELHOUSE_HOME", temporaryFolder());
  const [all, earlier] = [inPackage("prisma", "migrations"), temporaryFolder()];
  for (const name of readdirSync(all).filter((name) => name < next))
    cpSync(path.join(all, name), path.join(earlier, name), { recursive: true });
  await migrate(earlier);
  const project = {
    id: "shop",
    name: "Shop",
    folder: "/shop",
    source: {},
    state: "ready",
    sharedFiles: [],
    allowedHosts: [],
  };
  await withDatabaseFile(databaseFile(), async (client) => {
    for (const [table, rows] of Object.entries({ Project: [project], ...tables }))
      for (const row of rows) {
        const values = Object.values(row).map((each) => (each instanceof Object ? JSON.stringify(each) : each));
        const columns = Object.keys(row).join('", "');
        await client.execute(`INSERT INTO ${table} ("${columns}") VALUES (${values.map(() => "?")})`, values);
      }
  });
  expect(await migrate()).toEqual({ ok: true });
}

const steps = { kind: "steps", author: "owner", steps: ["Open /", 'See "Rye\\ é🥞"'] };
const green = { outcome: "green", excerpt: "" };
const stoppedAt = { step: 2, sentence: "It is not there.", suggestion: null };
const red = { outcome: "red", excerpt: "Not\nthere", passing: 5 / 6, stoppedAt, pages: ["/"], picture: "a-picture" };
const proven = (number, check) => ({
  ...newCriterion(number, `“Rye”\t"${number}" 🥞`, check),
  before: red,
  after: green,
});
const criteria = [proven(1, steps)];
const tasks = [newTask({ number: 1, title: "Rye", criteria: [1], tier: "low", ready: true, state: "kept" })];
const spec = { ...emptySpec, parts: [{ ...plainPart(""), commands: { ...noCommands, test: "npm test", lint: " " } }] };
const place = { branch: "work", target: "main", gitFolder: "", hasOwnProgress: false, confined: true, unsavedFiles: 0 };
const workspace = { ...place, base: "old", head: "new", spec };
const verdict = { id: "proof", title: "", why: "", blocking: true, status: "pass", headline: "", findings: [] };
const finalCheck = { commit: "new", verdicts: [verdict], files: [] };
const promise = { id: "bread", projectId: "shop", goalId: "first", text: "Bread.", check: steps, state: "active" };
const promises = [{ id: "bread", text: "Bread.", check: steps, before: green, after: red, retired: true }];
const round = {
  workspace,
  criteria,
  tasks,
  layers: [],
  promises,
  baseline: {},
  lastKept: null,
  finalCheck,
  attempts: 1,
};

const bare = {
  projectId: "shop",
  text: "Sell rye",
  design: defaultLoopDesign,
  builder: { kind: "connected" },
  cautions: [],
  hints: [],
  usage: noUsage,
  updatedAt: "2026-12-30T04:36:46.762+00:00",
};
const goal = (id, fields) => ({ ...bare, id, state: "working", criteria, tasks, workspace, baseline: {}, ...fields });
const tried = {
  number: 1,
  task: 1,
  state: "rejected",
  lane: "full-loop",
  summary: "",
  disputes: [],
  retiresTests: false,
  verdicts: [],
};

test("criteria, tasks, promises, runs, the earlier round and a draft read as they were stored", async () => {
  const changed = [
    { ...criteria[0], after: null },
    { ...newCriterion(2, "Oats"), isChange: true, takesOut: 1 },
  ];
  const reordered = [
    newTask({ number: 2, title: "Tidy", criteria: [], replacement: { find: "a", replace: "b" } }),
    ...tasks,
  ];
  const runs = { checks: [{ criterion: 1, run: red }], promises: [{ id: "bread", run: green }] };
  const results = { commands: {}, changedApp: true, retiredTests: [], ...runs };
  const draft = { armed: true, listedFor: "Sell spelt", drafting: { state: "running" }, stepDrafting: null };
  const drafted = [{ ...newCriterion(1, "Rye", steps), stepsFor: "Spelt" }];
  const lastRun = { commit: "old", at: "2027-01-02T03:04:05.678Z", run: red };
  await openOldHome({
    AppPromise: [{ ...promise, lastRun }],
    Goal: [
      goal("changed", { criteria: changed, tasks: reordered, promises, earlierRound: { ...round, isWanted: false } }),
      goal("draft", { state: "draft", criteria: drafted, workspace: null, ...draft }),
    ],
    Attempt: [{ ...tried, goalId: "changed", results }],
  });

  const read = await getGoal("changed");
  expect([read.criteria, read.tasks, read.promises, read.draft]).toStrictEqual([changed, reordered, promises, null]);
  expect(read.attempts[0].results).toStrictEqual(results);
  expect(read.earlierRound).toMatchObject(round);
  expect(await getGoal("draft")).toMatchObject({ draft, criteria: drafted });
  expect(await listPromises({ projectId: "shop" })).toMatchObject([{ ...promise, lastRun }]);
});

test("each goal goes on with the step that it would have taken", async () => {
  const cases = [
    ["prepare", { workspace: null, baseline: null }],
    ["baseline", { baseline: null, workspace: { ...workspace, setUpTurn: "taken" } }],
    ["set-up", { baseline: null, workspace: { ...workspace, setUpTurn: "wanted" } }],
    ["take-back", { earlierRound: { ...round, isWanted: true } }],
    ["write-checks", { criteria: [newCriterion(1, "Rye")], step: "baseline" }],
    ["triage", { tasks: [{ ...tasks[0], tier: null }], step: "verify" }],
    ["build", { tasks: [{ ...tasks[0], state: "open", lane: "full-loop" }], step: "keep" }],
    ["verify", { finalCheck, criteria: [...criteria, { ...proven(2, steps), before: green, after: null }] }],
    ["deliver", { finalCheck }],
    ["tidy", { state: "discarded" }],
  ];
  const tidied = goal("tidied", { state: "accepted", tidied: true });
  await openOldHome({ AppPromise: [promise], Goal: [tidied, ...cases.map(([step, fields]) => goal(step, fields))] });

  for (const [step] of cases) expect(nextStep(await getGoal(step))).toEqual({ step });
  expect(nextStep(await getGoal("tidied"))).toBeNull();
  expect((await getGoal("baseline")).workspace.hadSetUpTurn).toBe(true);
});

test("a final check that was stored with no scope still holds, whatever the kinds of its checks", async () => {
  const checks = [
    steps,
    { author: "owner", command: ["test", "-f", "a b"], files: [] },
    { kind: "command", author: "tester", command: ["sh", "-c", "sh checks/1.sh"], files: [] },
    { kind: "finding", gate: "secrets", rule: "key", file: null },
  ];
  const all = [...checks.map((check, index) => proven(index + 1, check)), { ...proven(5, steps), withdrawn: true }];
  await openOldHome({ Goal: [goal("done", { state: "done", criteria: all, finalCheck })] });
  expect((await getGoal("done")).finalCheck).toMatchObject(finalCheck);
});

test("sums of tokens are counted, and only a hint that came after the last try is unread", async () => {
  const usage = { calls: 3, inputTokens: 1e6, outputTokens: 0, cost: null, knownCost: 0 };
  const events = [{ type: "hint-added", text: "Early" }, { type: "built" }, { type: "hint-added", text: "Late" }];
  await openOldHome({
    Goal: [goal("rye", { usage, hints: ["Early", "Late"] })],
    Event: events.map((event) => ({ goalId: "rye", event })),
  });
  const read = await getGoal("rye");
  expect(countedCost(read.usage)).toBe(cautiousPrice.input);
  expect(unreadWords(read).map(({ text }) => text)).toEqual(["Late"]);
});

test("a promise that the latest try broke reads as broken where only the gate's finding was stored", async () => {
  const found = {
    file: null,
    line: null,
    rule: "promise-broken",
    headline: "It breaks a promise: “Bread”.",
    detail: "Gone",
  };
  await openOldHome({
    AppPromise: [promise],
    Goal: [goal("rye", { promises: [{ ...promises[0], after: null, retired: false }] })],
    Attempt: [{ ...tried, goalId: "rye", verdicts: [{ ...verdict, status: "fail", findings: [found] }] }],
  });
  const { each } = buildReport(await getGoal("rye")).promises;
  expect(each).toMatchObject([{ standing: "broken", run: { outcome: "red", excerpt: "Gone" } }]);
});

test("a text that was cut in the middle of a character is carried over", async () => {
  const before = { outcome: "red", excerpt: "Sell \\ud83d 🥞".slice(0, -1) };
  await openOldHome({ Goal: [goal("rye", { criteria: [{ ...criteria[0], before }] })] });
  expect((await getGoal("rye")).criteria[0].before.excerpt).toMatch(/^Sell \\ud83d .$/);
});

const damage = ['[{"cut sho', "7", { of: "another shape" }, ["text", 7, null], [{ number: 1, before: "text" }]];

test("a damaged cell makes its own goal unreadable, is kept, and harms no other", async () => {
  const columns = ["criteria", "tasks", "promises", "earlierRound", "workspace", "finalCheck", "usage", "hints"];
  const cases = columns.flatMap((column) => damage.map((value, index) => [`${column} ${index}`, column, value]));
  const attempts = ["verdicts", "results"].flatMap((column) =>
    damage.map((value, index) => ({ ...tried, goalId: `attempts ${column} ${index}`, [column]: value })),
  );
  await openOldHome({
    AppPromise: [
      promise,
      ...damage.map((value, index) => ({ ...promise, id: `${index}`, check: value, lastRun: value })),
    ],
    Goal: [
      goal("sound", { promises, finalCheck }),
      goal("criteria twice", { criteria: [...criteria, ...criteria] }),
      ...cases.map(([id, column, value]) => goal(id, { finalCheck, [column]: value })),
      ...attempts.map(({ goalId }) => goal(goalId)),
    ],
    Attempt: attempts,
    Event: damage.map((event) => ({ goalId: "sound", event })),
  });

  for (const id of ["criteria twice", ...cases.map(([id]) => id), ...attempts.map(({ goalId }) => goalId)]) {
    const { state, problem } = await getGoal(id);
    expect([id, state, problem?.details]).toEqual([id, "blocked", `Cannot be read: ${id.split(" ")[0]}`]);
  }
  expect((await db().goal.findUnique({ where: { id: "tasks 0" } })).damaged).toEqual({ tasks: damage[0] });
  expect(await getGoal("sound")).toMatchObject({ state: "working", criteria, tasks, promises, finalCheck });
  expect(await listPromises({ projectId: "shop" })).toMatchObject([{ id: "bread" }]);
});

test("a home of 0.1.0 opens even where a cell that an earlier migration looks into is no JSON", async () => {
  await openOldHome({ Goal: [goal("cut", { workspace: damage[0] }), goal("sound", { workspace: null })] }, "0006");
  expect([(await getGoal("cut")).unreadable, (await getGoal("sound")).criteria]).toEqual([true, criteria]);
});
