import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { finish } from "../../../e2e/support/mock-model";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { createWorld, must } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { db } from "../../store/database/database";
import { applyGoalChange, getGoal, insertGoal, listGoals } from "../../store/goals/goals";
import { beginCheckUp, findCheckUp, updateCheckUp } from "../../store/projects/check-ups";
import { findPicture, savePicture } from "../../store/projects/pictures";
import { getProject, updateProject } from "../../store/projects/projects";
import { addTodos, listTodos } from "../../store/projects/todos";
import { runCheckUp } from "../../worker/jobs/check-up";
import { draftGoal } from "../../worker/jobs/draft-goal";
import { requestCriteria } from "../goals/draft/request-criteria";
import { saveDraft } from "../goals/draft/save-draft";
import { startOver } from "../goals/start-over";
import { addSemgrepRules, removeLayer, removeSemgrepRules } from "../projects/change-gate-settings";
import { setRule } from "../rules/set-rule";
import { fixFault, fixTodo, markTodo } from "./fix-this";
import { startCheckUp } from "./start-check-up";
import { viewCheckUp, viewGateFaults } from "./views/check-up";

const running = new AbortController().signal;
const finding = (fields) => ({ file: "a.js", line: 3, rule: "kind#1", headline: "It is bad.", detail: "x", ...fields });
const verdict = (id, status, findings = [], leftOut = []) => {
  const words = { title: id, why: "It matters.", fix: "Mend it.", headline: `${id}: ${status}` };
  return { id, ...words, blocking: true, status, findings, leftOut };
};

async function setUp() {
  const script = { draft: [finish({ criteria: ["The menu is shown"] })] };
  const world = await createWorld({
    files: { "index.html": '<h1 style="color:#ccc">Café</h1>\n', "a.js": "" },
    script,
  });
  const projectId = await world.project();
  const report = async (...verdicts) => {
    await beginCheckUp(projectId);
    await updateCheckUp(projectId, { state: "finished", verdicts });
    return viewCheckUp(await getProject(projectId));
  };
  return { ...world, projectId, report };
}

const rowsOf = ({ sections }) => sections.flatMap(({ gates }) => gates.flatMap(({ rows }) => rows));

test("a check-up is asked for once, outlives a shutdown, is audited, shows a picture, and obeys the rules", async () => {
  const { projectId } = await setUp();
  await Promise.all([startCheckUp(projectId), startCheckUp(projectId)]);
  const jobs = await db().job.findMany();
  expect(jobs.filter(({ request }) => request.kind === "check-up")).toHaveLength(1);

  await runCheckUp(projectId, AbortSignal.abort());
  expect((await findCheckUp(projectId)).state).toBe("running");
  await runCheckUp(projectId, running);
  expect(await findCheckUp(projectId)).toMatchObject({
    state: "finished",
    verdicts: expect.arrayContaining([expect.objectContaining({ id: "tests" })]),
  });
  const rows = await db().auditRow.findMany({
    where: { actionId: actions.runSecurityAudit.id, actor: "owner" },
    orderBy: { id: "asc" },
  });
  expect(rows.map(({ stage }) => stage)).toEqual(["auto", "failed", "auto"]);

  const faint = rowsOf(await viewCheckUp(await getProject(projectId))).find(({ pictures }) => pictures.length > 0);
  const { goalId } = must(await fixFault(projectId, faint.key));
  expect((await getGoal(goalId)).criteria).toMatchObject([{ check: { gate: "visual", rule: "contrast", file: null } }]);
  const picture = await findPicture(faint.pictures[0].id);
  const other = await savePicture({ projectId, goalId: null }, { ...picture, shot: null });

  must(await setRule({ projectId, actionId: actions.runSecurityAudit.id, class: "N" }));
  must(await startCheckUp(projectId));
  expect((await db().picture.findMany()).map(({ id }) => id)).toEqual([other]);
  await runCheckUp(projectId, running);
  expect(await findCheckUp(projectId)).toMatchObject({ state: "failed", problem: { remedy: "rules" } });
});

test("the report leads with harm, stays short, and never passes over a gap", async () => {
  const { projectId, report, put } = await setUp();
  const many = Array.from({ length: 400 }, (_, at) => finding({ file: `${at}.js`, rule: at < 399 ? "file" : "rare" }));
  put({ "a.js": "edited", ".env": "private" });
  const view = await report(
    verdict("dead-code", "fail", many),
    verdict("review", "fail", [finding()]),
    verdict("secrets", "fail", [finding(), finding({ rule: "kind#2" }), finding({ file: ".env" })]),
  );
  expect(view.summary.sentence).toMatch(/^We found 402 problems in all, and two of them could put/);
  expect(view.sections.map(({ id, total }) => [id, total])).toEqual([
    ["safety", 2],
    ["tidiness", 400],
  ]);
  expect(rowsOf(view).map(({ file }) => file)).toEqual(["a.js", ".env", "0.js", "399.js"]);
  expect(rowsOf(view).slice(0, 2)).toMatchObject([
    {
      mendable: true,
      more: 1,
      ownersPart: [expect.stringContaining("cancel the old one"), expect.stringContaining("unsaved edits")],
    },
    { mendable: false, ownersPart: [expect.anything(), expect.stringContaining("never shown")] },
  ]);
  const project = await getProject(projectId);
  expect((await viewGateFaults(project, "dead-code", 16)).rows).toHaveLength(25);
  expect(await viewGateFaults(project, "dead-code", 17)).toBeNull();

  const passed = verdict("secrets", "pass", [], [{ file: "logo.png", reason: "not-text" }]);
  expect((await report(passed)).summary.tone).toBe("good");
  for (const gap of [
    verdict("tests", "not-applicable"),
    verdict("tests", "could-not-check", [finding({ rule: "timed-out#1" })]),
    verdict("tests", "warn"),
    verdict("cycles", "pass", [], [{ file: "main.go", reason: "other-language" }]),
    verdict("cycles", "could-not-check", [finding({ rule: "left-out#link" })], [{ file: "a.js", reason: "link" }]),
  ]) {
    expect(await report(passed, gap)).toMatchObject({
      summary: { tone: "attention", sentence: expect.stringContaining("could not check") },
      sections: [],
      gaps: { length: 2 },
    });
  }
});

test("what is dangerous comes first and is marked, and what we could not look up is no problem of the app's", async () => {
  const { report } = await setUp();
  const minor = (rule) => finding({ rule, standing: "minor", headline: rule });
  const view = await report(
    verdict("secrets", "warn", [minor("env-file")]),
    verdict("code-security", "fail", [finding()]),
    verdict("packages", "warn", [minor("flaws-unknown#npm:a")]),
  );
  expect(rowsOf(view).map(({ headlines, dangerous }) => [...headlines, dangerous])).toEqual([
    ["It is bad.", true],
    ["env-file", false],
  ]);
  expect(view.gaps).toMatchObject([{ sentence: expect.stringContaining("flaws-unknown") }]);
});

test("“Fix this” drafts one goal, whose check lasts until its words are changed", async () => {
  const { projectId, report } = await setUp();
  const leak = verdict("secrets", "fail", [finding({ fix: "Move the key.", headline: "1. A key\nis here." })]);
  const [{ key }] = rowsOf(await report(leak));
  const [first, second] = (await Promise.all([fixFault(projectId, key), fixFault(projectId, key)])).map(must);
  expect(second).toEqual(first);
  expect((await fixFault(projectId, "0000")).ok).toBe(false);
  expect(await listGoals({ projectId })).toHaveLength(1);

  const check = { kind: "finding", gate: "secrets", rule: "kind", file: "a.js" };
  const draft = await getGoal(first.goalId);
  expect(draft).toMatchObject({
    text: expect.stringMatching(/^Move the key\.\n.*\nLook in “a.js”, at line 3/s),
    draft: { drafting: null },
  });
  const [{ text }] = draft.criteria;
  const checksOf = async (id) => (await getGoal(id)).criteria.map((criterion) => criterion.check);
  must(await saveDraft(draft.id, { criteria: ["The shop still opens", text] }));
  must(await requestCriteria(draft.id));
  await draftGoal(draft.id, running);
  expect(await checksOf(draft.id)).toEqual([null, check, null]);

  await applyGoalChange(draft.id, { set: { state: "blocked" } });
  const { goalId } = must(await startOver(draft.id));
  expect(await checksOf(goalId)).toContainEqual(check);
  expect(must(await fixFault(projectId, key)).goalId).toBe(goalId);
  must(await saveDraft(goalId, { criteria: [`${text} Really.`] }));
  expect(await checksOf(goalId)).toEqual([null]);

  await applyGoalChange(goalId, { set: { state: "accepted" } });
  expect(rowsOf(await viewCheckUp(await getProject(projectId)))[0].goal).toMatchObject({ accepted: true });
  expect(rowsOf(await report(leak))[0].goal).toBeNull();
});

test("a to-do is listed once, stays dismissed, is done when its goal is accepted, and can come back", async () => {
  const { projectId } = await setUp();
  const [source, later] = [await insertGoal(projectId, { text: "A" }), await insertGoal(projectId, { text: "B" })];
  const items = [
    { gate: "review", finding: finding({ fix: "An empty name is let through." }) },
    { gate: "fault-tolerance", finding: finding() },
  ];
  const states = async () => Object.fromEntries((await listTodos(projectId)).map(({ gate, state }) => [gate, state]));
  await addTodos(projectId, source.id, [...items, { ...items[1], finding: finding({ line: 90 }) }]);
  const [slow, review] = (await listTodos(projectId)).sort((one, other) => one.gate.localeCompare(other.gate));
  expect(await listTodos(projectId)).toHaveLength(2);

  const fixing = async ({ id }) => getGoal(must(await fixTodo(projectId, id)).goalId);
  expect((await fixing(slow)).criteria).toMatchObject([{ check: { kind: "finding", gate: "fault-tolerance" } }]);
  const goal = await fixing(review);
  expect(goal.criteria).toMatchObject([{ text: expect.stringContaining("An empty name"), check: null }]);

  expect((await markTodo("another", slow.id, "dismissed")).ok).toBe(false);
  must(await markTodo(projectId, slow.id, "dismissed"));
  await applyGoalChange(goal.id, { set: { state: "accepted" } });
  await addTodos(projectId, source.id, items);
  expect(await states()).toEqual({ review: "done", "fault-tolerance": "dismissed" });
  await addTodos(projectId, later.id, items);
  expect(await states()).toEqual({ review: "open", "fault-tolerance": "dismissed" });
});

test("Semgrep rules must exist out of a builder's reach, and they and layers can be removed", async () => {
  const { projectId, folder, home } = await setUp();
  const rules = realpathSync(temporaryFolder());
  symlinkSync(folder, path.join(rules, "link"));
  mkdirSync(path.join(home, "work/goal"), { recursive: true });
  const inReach = [
    path.join(folder, "a.js"),
    path.dirname(folder),
    path.join(rules, "link"),
    path.join(home, "work/goal"),
  ];
  for (const typed of ["", "package.json", path.join(rules, "missing.yml"), ...inReach])
    expect((await addSemgrepRules(projectId, typed)).ok, typed).toBe(false);

  const layers = [
    { from: "ui/**", mayNotImport: "db/**" },
    { from: "ui/**", mayNotImport: "jobs/**" },
  ];
  await updateProject(projectId, { gateSettings: { layers, semgrepRules: [] } });
  for (const typed of [rules, ` "${rules}/" `]) must(await addSemgrepRules(projectId, typed));
  must(await removeLayer(projectId, layers[0]));
  expect((await getProject(projectId)).gateSettings).toEqual({ layers: [layers[1]], semgrepRules: [rules] });
  must(await removeSemgrepRules(projectId, rules));
  expect((await getProject(projectId)).gateSettings.semgrepRules).toEqual([]);
  expect(await db().auditRow.count({ where: { payload: { contains: "removeLayer" } } })).toBeGreaterThan(0);
});
