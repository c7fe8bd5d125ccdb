import { expect, test } from "vitest";
import { storedProjects } from "../../../e2e/support/stored-project";
import { newCriterion } from "../../domain/goals/criterion";
import { reopen } from "../../domain/goals/reopen";
import { newAttempt, newTask } from "../../domain/goals/task";
import { buildReport } from "../../engine/report/report";
import { db } from "../database/database";
import { deleteProject } from "../projects/projects";
import { addPromises, listPromises, movePromises, recordPromiseRun } from "../projects/promises";
import { applyGoalChange, getGoal, insertGoal, listGoals } from "./goals";

const newProject = storedProjects();
const check = { kind: "steps", author: "owner", steps: ["Open /", 'See "Rye"'] };
const green = { outcome: "green", excerpt: "" };
const red = {
  outcome: "red",
  excerpt: 'Not "there"\n🥞',
  passing: 5 / 6,
  stoppedAt: { step: 2, sentence: "It is not there.", suggestion: null },
  picture: "a-picture",
  pages: ["/"],
  cause: "A cause",
  next: "A way on",
  unreliable: true,
  flake: "flaky",
};
const criteria = [
  { ...newCriterion(1, "Rye is sold", check), before: red, after: green },
  { ...newCriterion(2, "Spelt is not"), withdrawn: true, givenUp: true, isChange: true, takesOut: 1 },
];
const tasks = [2, 1].map((number) => newTask({ number, title: `Task ${number}`, criteria: [1], files: ["a.js"] }));
const account = { summary: "", disputes: [], stuck: null, retiresTests: false, endsPromises: [], spent: null };

async function goalWithEverything() {
  const projectId = await newProject();
  const id = `${projectId}-1`;
  await addPromises([{ id, projectId, goalId: "gone", text: "Bread is sold", check, picture: null }]);
  const promises = [{ id, text: "Bread is sold", check, before: green, after: red, retired: false }];
  const goal = await insertGoal(projectId, { text: "Sell rye", state: "done", criteria, tasks, promises });
  const runs = { checks: [{ criterion: 1, run: red }], promises: [{ id, run: green }] };
  const attempt = {
    ...newAttempt({ ...account, number: 1, task: 1, lane: "full-loop", tree: null }),
    results: { commands: {}, changedApp: true, retiredTests: [], ...runs },
  };
  await applyGoalChange(goal.id, { attempt });
  return { id: goal.id, projectId, promises, attempt };
}

/** The tables that `work` inserts into or deletes from, once for each row. */
async function rowsWrittenBy(work) {
  const run = (sql) => db().$executeRawUnsafe(sql);
  const triggers = ["Criterion", "Task", "GoalPromise", "CheckRun"].flatMap((table) =>
    ["INSERT", "UPDATE", "DELETE"].map((verb) => ({ name: `${verb}_${table}`, on: `${verb} ON ${table}` })),
  );
  await run("CREATE TEMP TABLE written (what TEXT)");
  for (const { name, on } of triggers)
    await run(`CREATE TEMP TRIGGER ${name} AFTER ${on} BEGIN INSERT INTO written VALUES ('${name}'); END`);
  await work();
  const written = await db().$queryRawUnsafe("SELECT what FROM written");
  for (const { name } of triggers) await run(`DROP TRIGGER ${name}`);
  await run("DROP TABLE written");
  return written.map(({ what }) => what);
}

test("a goal reads back as it was given, alone and in a list", async () => {
  const { id, projectId, promises, attempt } = await goalWithEverything();
  const goal = await getGoal(id);
  expect([goal.criteria, goal.tasks, goal.promises, goal.attempts]).toStrictEqual([
    criteria,
    tasks,
    promises,
    [attempt],
  ]);
  const { baseline, lastKept, earlierRound, attempts, promises: _, ...summary } = goal;
  expect(await listGoals({ projectId })).toEqual([summary]);
});

test("output with a zero byte, or cut in the middle of a character, is stored all the same", async () => {
  const before = { outcome: "red", excerpt: "Sell \u0000🥞".slice(0, -1) };
  const goal = await insertGoal(await newProject(), { text: "Cut", criteria: [{ ...criteria[0], before }] });
  expect(goal.criteria[0].before.excerpt).toBe("Sell \u0000\ufffd");
});

test("only the rows that differ are written", async () => {
  const { id } = await goalWithEverything();
  const { criteria, tasks, promises, attempts } = await getGoal(id);
  const unchanged = { set: { criteria, tasks, promises }, attempt: attempts[0] };
  expect(await rowsWrittenBy(() => applyGoalChange(id, unchanged))).toEqual([]);
  const rerun = { set: { ...unchanged.set, criteria: criteria.with(0, { ...criteria[0], after: red }) } };
  expect(await rowsWrittenBy(() => applyGoalChange(id, rerun))).toEqual(["DELETE_CheckRun", "INSERT_CheckRun"]);
});

test("the earlier round keeps its own runs while the work goes on, and leaves no rows behind", async () => {
  const { id, promises } = await goalWithEverything();
  await applyGoalChange(id, reopen(await getGoal(id), ["Oats are sold"]));
  const goal = await getGoal(id);
  expect(goal.earlierRound).toMatchObject({ criteria, tasks, promises, attempts: 1 });
  expect(goal.criteria.map(({ after }) => after)).toEqual([null, null, null]);

  await applyGoalChange(id, { set: { earlierRound: null } });
  const where = { goalId: id, round: "earlier" };
  for (const table of ["criterion", "task", "goalPromise", "checkRun"])
    expect(await db()[table].count({ where })).toBe(0);
});

test("a report says the same of a promise that is since retired, undone, brought back or run again", async () => {
  const { id, projectId, promises } = await goalWithEverything();
  const report = buildReport(await getGoal(id));
  const chosen = { projectId, id: promises[0].id };
  const lastRun = { commit: "a", at: new Date().toISOString(), run: red };
  await recordPromiseRun(chosen.id, { ...lastRun, run: green });
  await recordPromiseRun(chosen.id, lastRun);
  for (const [from, to] of [
    ["active", "retired"],
    ["retired", "undone"],
    ["undone", "active"],
  ]) {
    expect(await movePromises(chosen, from, to)).toBe(1);
    expect(buildReport(await getGoal(id))).toEqual(report);
  }
  expect(await listPromises({ projectId })).toMatchObject([{ lastRun }]);
});

test("a promise that cannot be read leaves the goals that were held to it readable", async () => {
  const { id, projectId, promises } = await goalWithEverything();
  await db().$executeRawUnsafe(`UPDATE AppPromise SET "check" = '{' WHERE projectId = ?`, projectId);
  expect(await getGoal(id)).toMatchObject({ state: "done", promises: [{ ...promises[0], check: null }] });
});

test("a draft's record goes at its start, and all of a goal's rows go with its project", async () => {
  const { id, projectId } = await goalWithEverything();
  const draft = await insertGoal(projectId, { text: "Sell oats" });
  await applyGoalChange(draft.id, { draft: { armed: true } });
  expect(await listGoals({ projectId, armed: true })).toMatchObject([{ id: draft.id, draft: { armed: true } }]);
  await applyGoalChange(draft.id, { set: { state: "working" } });
  expect((await getGoal(draft.id)).draft).toBeNull();

  await deleteProject(projectId);
  for (const table of ["criterion", "task", "goalPromise", "checkRun"])
    expect(await db()[table].count({ where: { goalId: id } })).toBe(0);
});
