import { createHash } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { actions } from "../../domain/actions/action-table";
import { appendAudit } from "../../store/audit/audit";
import { closeDatabase, db, transact } from "../../store/database/database";
import { migrate } from "../../store/database/migrate";
import { insertGoal } from "../../store/goals/goals";
import { deleteProject, insertProject } from "../../store/projects/projects";
import { discardGoal } from "../goals/discard-goal";
import { createDraft } from "../goals/draft/create-draft";
import { renameProject } from "../projects/change-project-settings";
import { activityFilterSchema, activityView } from "./activity-view";
import { exportAudit } from "./export-audit";
import { verifyAuditLog } from "./verify-audit";

beforeEach(async () => {
  vi.stubEnv("WHEELHOUSE_HOME", temporaryFolder());
  expect(await migrate()).toEqual({ ok: true });
});
afterEach(async () => {
  vi.useRealTimers();
  await closeDatabase();
  vi.unstubAllEnvs();
});

const entry = {
  projectId: null,
  goalId: null,
  actor: "engine",
  actionId: actions.createTasks.id,
  payload: {},
  stage: "auto",
  outcome: "ok",
};
const addProject = () => insertProject({ name: "Shop", folder: temporaryFolder(), source: { kind: "folder" } });
const download = async (format, filter = {}) =>
  Buffer.from(await new Response(exportAudit(filter, format)).arrayBuffer()).toString("utf8");

test("what the owner did in person is one line on the page, and both rows in the export", async () => {
  const { id } = await addProject();
  await renameProject(id, "Café");
  expect((await activityView({})).entries).toMatchObject([
    { who: "You", sentence: "You renamed the project to “Café”.", project: { id, name: "Café" }, goal: null },
  ]);
  expect((await activityView({ outcome: "asked" })).entries).toEqual([]);
  const exported = JSON.parse(await download("json", { outcome: "approved" }));
  expect(exported.map(({ stage }) => stage)).toEqual(["propose", "approved"]);
});

test("rows and choices carry names, and rows outlive their project", async () => {
  const [{ id: projectId }, other] = [await addProject(), await addProject()];
  const { goalId } = (await createDraft(projectId, "Find\nrecipes")).value;
  await appendAudit({ ...entry, projectId, goalId });
  const view = await activityView({ goal: goalId });
  expect(view.entries[0].goal).toEqual({ id: goalId, name: "Find recipes" });
  expect(view.choices.goal).toEqual([{ value: goalId, label: "Find recipes" }]);
  expect(await activityView({ project: other.id })).toMatchObject({
    entries: [],
    isFiltered: true,
    choices: { goal: [] },
  });

  await deleteProject(projectId);
  expect((await activityView({})).entries[0].project).toEqual({ id: null, name: "A removed project" });
});

test("the cursor leads to the rest, and does not cut an export short", async () => {
  await transact(async () => {
    for (let row = 0; row < 52; row++) await appendAudit(entry);
  });
  const cursor = String((await activityView({})).next);
  const filter = activityFilterSchema.parse({ cursor });
  expect(await activityView(filter)).toMatchObject({ entries: [{ id: 2 }, { id: 1 }], next: null, isFiltered: false });
  expect(JSON.parse(await download("json", filter))).toHaveLength(52);
});

test("days are the owner's own, both ends included, in either order", async () => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  vi.useFakeTimers({ toFake: ["Date"] });
  for (const time of ["01T23:59:59.999", "02T00:00:00", "03T23:59:59.999", "04T00:00:00"]) {
    vi.setSystemTime(new Date(`2026-03-${time}+09:00`));
    await appendAudit(entry);
  }
  const ids = async (from, to) => (await activityView({ from, to })).entries.map(({ id }) => id);
  expect(await ids("2026-03-02", "2026-03-03")).toEqual([3, 2]);
  expect(await ids("2026-03-03", "2026-03-02")).toEqual([3, 2]);
  expect(await ids("0000-01-01", "9999-12-31")).toEqual([4, 3, 2, 1]);
});

test("a filter that is empty or makes no sense is left out", () => {
  const typed = { project: "", goal: ["a", "b"], actor: "owner", outcome: "x", from: "2026-02-30", to: "", cursor: "" };
  expect(activityFilterSchema.parse(typed)).toEqual({ actor: "owner" });
});

test("an empty export is still a valid file", async () => {
  expect(JSON.parse(await download("json"))).toEqual([]);
  expect(await download("csv")).toMatch(/^\uFEFF"id","at","sentence",[^\n]*"hash"\r\n$/);
});

test("the chain can be recomputed from a JSON export alone", async () => {
  await appendAudit({ ...entry, payload: { command: 'echo "é"' }, outcome: "=1" });
  await appendAudit(entry);
  const rows = JSON.parse(await download("json"));
  let hash = "";
  for (const { at, projectId, goalId, actor, actionId, payload, stage, outcome } of rows) {
    const fields = [hash, at, projectId, goalId, actor, actionId, JSON.stringify(payload), stage, outcome];
    hash = createHash("sha256").update(JSON.stringify(fields)).digest("hex");
  }
  expect(hash).toBe(rows[1].hash);
});

test("no cell of a CSV export can become a formula, and other text is untouched", async () => {
  const cells = [
    ...["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\u00a0\u200b=1", "＝1", "\u3000＠A", `${" ".repeat(99)}=1`].map(
      (text) => [text, `'${text}`],
    ),
    ["\t=1", "'\t'=1"],
    ["\r=1", "'\r'=1"],
    ["no;=1+1", "no;'=1+1"],
    ["no\n+1", "no\n'+1"],
    ['日本語, "a=b" - fine', '日本語, ""a=b"" - fine'],
  ];
  for (const [outcome] of cells) await appendAudit({ ...entry, outcome });
  const csv = await download("csv");
  for (const [, cell] of cells) expect(csv).toContain(`"auto","${cell}","{}"`);
});

test("a download can be cancelled half way", async () => {
  await appendAudit(entry);
  const reader = exportAudit({}, "csv").getReader();
  await reader.read();
  await reader.cancel();
  expect((await reader.read()).done).toBe(true);
});

test("the filter offers every goal, however long ago its rows were written, and those that were deleted", async () => {
  const { id } = await addProject();
  const [old, deleted] = [await createDraft(id, "Sell rye"), await createDraft(id, "Sell spelt")];
  await discardGoal(deleted.value.goalId);
  await transact(async () => {
    for (let row = 0; row < 50; row++) await appendAudit(entry);
  });
  expect((await activityView({})).choices.goal).toEqual([
    { value: old.value.goalId, label: "Sell rye" },
    { value: deleted.value.goalId, label: "Removed: Sell spelt" },
  ]);
});

test.each([
  ["wiped", "1 = 1", false, /^The log was wiped\./],
  ["wiped, with its counter", "1 = 1", true, /^The log was wiped\./],
  ["cut short", "id > 2", false, /^The log is not whole\. Three entries are gone\./],
  ["cut short, with its counter", "id > 2", true, /^The log is not whole\./],
])("a log that was %s is called so", async (_, where, lowerCounter, words) => {
  const { id: projectId } = await addProject();
  for (let row = 0; row < 4; row++) await appendAudit(entry);
  const { id: goalId } = await insertGoal(projectId, { text: "Sell rye" });
  await appendAudit({ ...entry, projectId, goalId });
  await db().goal.update({ where: { id: goalId }, data: { workspace: {} } });
  expect((await activityView({})).damage ?? null).toBeNull();

  await db().$executeRawUnsafe("DROP TRIGGER AuditRow_no_delete");
  await db().$executeRawUnsafe(`DELETE FROM AuditRow WHERE ${where}`);
  if (lowerCounter)
    await db().$executeRaw`UPDATE sqlite_sequence SET seq = (SELECT count(*) FROM AuditRow) WHERE name = 'AuditRow'`;
  expect((await activityView({ project: projectId })).damage).toMatch(words);
  expect((await verifyAuditLog()).fault?.kind).toBe("cut-off");
});
