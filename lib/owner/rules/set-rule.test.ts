import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { actionName } from "../../../e2e/support/action-name";
import { createWorld, must } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { db } from "../../store/database/database";
import { insertProject } from "../../store/projects/projects";
import { setRule } from "./set-rule";
import { rulesView } from "./views/rules-view";

const file = ".wheelhouse/config.local.yml";

async function setUp() {
  const world = await createWorld();
  const { id: projectId } = await insertProject({ name: "Shop", folder: world.folder, source: { kind: "folder" } });
  const rows = async (id = projectId) => (await rulesView(id)).groups.flatMap((group) => group.rows);
  const row = async (name, id) => (await rows(id)).find(({ actionId }) => actionId === actions[name].id);
  const set = (name, chosen, id = projectId) => setRule({ projectId: id, actionId: actions[name].id, class: chosen });
  return { ...world, projectId, rows, row, set };
}

const open = ({ choices }) => choices.map((choice) => (choice.open ? choice.class : "")).join("");

test("the view lists the performed rows, with their locks and the dial", async () => {
  const { rows, row } = await setUp();
  expect(
    (await rows())
      .map(({ actionId }) => actionId)
      .sort((a, b) => a - b)
      .map(actionName),
  ).toEqual(
    `createTasks editTask changeInstructions markPlanReady changeSettings addWork startBuilder writeReport
    claimTask askOwner keepTask writeLessons fixDirectly handOver runVerification secondOpinion
    runQualityPass runSecurityAudit tickCriteria cleanUp editCopy runCommand addPackage reachNetwork
    deleteData changeTest push publish rollBack addSkill rewriteHistory readSecrets`.split(/\s+/),
  );
  expect(await row("markPlanReady")).toMatchObject({ class: "R", source: "dial" });
  expect(await row("markPlanReady", null)).toMatchObject({ class: "A", source: "default" });
  expect(await row("publish")).toMatchObject({ source: "lock", lockReason: expect.stringContaining("visitors") });
  expect(
    [await row("addWork"), await row("markPlanReady"), await row("publish"), await row("rewriteHistory")].map(open),
  ).toEqual(["ARN", "RN", "RN", "N"]);
  expect(await rulesView("missing")).toBeNull();
});

test("a rule is set at either level, audited, kept out of git, and taken away again", async () => {
  const { set, row, git, has, home } = await setUp();
  must(await set("addWork", "N", null));
  expect(await row("addWork")).toMatchObject({ class: "N", source: "owner", chosen: null });
  expect(readFileSync(path.join(home, "overrides.yml"), "utf8")).toMatch(
    /^autonomy_overrides:\n {2}- \{ action_id: 12, class: N, since: "?\d{4}-[\d-]+T[\d:]+Z"?, evolved_by: owner \}\n$/,
  );
  must(await set("addWork", "A"));
  expect(await row("addWork")).toMatchObject({ class: "A", source: "project", chosen: "A", inherited: "N" });
  expect([git("status", "--porcelain"), has(".gitignore")]).toEqual(["", false]);
  must(await set("addWork", null));
  expect(await row("addWork")).toMatchObject({ class: "N", source: "owner" });
  const audit = await db().auditRow.findMany({
    where: { actionId: actions.changeSettings.id, actor: "owner", stage: "approved" },
  });
  expect(audit).toHaveLength(3);
});

test("comments, notes and other settings survive", async () => {
  const { set, put, read, row } = await setUp();
  put({
    [file]:
      "# Top\nother: 1\nautonomy_overrides:\n  # First\n  - action_id: 12 # Mine\n    class: a\n    note: trusted\n  # Second\n  - { action_id: 301, class: R }\n  - { action_id: 12, class: N, note: newer } # Side\n",
  });
  must(await set("runCommand", null));
  must(await set("addWork", "R"));
  for (const kept of ["# Top", "other: 1", "# First", "# Second", "note: newer", "# Side"])
    expect(read(file)).toContain(kept);
  expect([(await row("addWork")).chosen, (await row("runCommand")).chosen]).toEqual(["R", null]);

  for (const text of [
    "# Only a comment\n",
    "autonomy_overrides: # Only a comment\n",
    "# Only a comment\nautonomy_overrides: []\n",
  ]) {
    put({ [file]: text });
    must(await set("addWork", "A"));
    expect([read(file), (await row("addWork")).class]).toEqual([expect.stringContaining("# Only a comment"), "A"]);
  }
});

test("changes made at the same moment are all kept", async () => {
  const { set, rows } = await setUp();
  (await Promise.all(["createTasks", "editTask", "startBuilder", "claimTask"].map((name) => set(name, "R")))).map(must);
  expect((await rows()).filter(({ chosen }) => chosen === "R")).toHaveLength(4);
});

test("a lock is not loosened, and the owner is never locked out", async () => {
  const { set, has, projectId } = await setUp();
  expect((await set("publish", "A")).problem.cause).toContain("locked");
  expect((await set("rewriteHistory", "R", null)).problem.cause).toContain("locked");
  const unknown = await setRule({ projectId, actionId: 999, class: "A" });
  expect([unknown.ok, (await set("addWork", "A", "missing")).ok, has(file)]).toEqual([false, false, false]);
  must(await set("changeSettings", "N"));
  must(await set("changeSettings", null));
  expect(has(file)).toBe(true);
});

test("a broken file is never written over", async () => {
  const { set, put, read, projectId } = await setUp();
  const broken = "autonomy_overrides:\n  - { action_id: 12, class: sure }\n";
  put({ [file]: broken });
  expect((await set("runCommand", "R")).problem.cause).toContain("line 2");
  expect(read(file)).toBe(broken);
  expect((await rulesView(projectId)).problems).toHaveLength(1);
});

test("a tracked file can only be tightened, and a tracked link is not followed", async () => {
  const { set, row, commit, git, folder, projectId, has } = await setUp();
  commit({ [file]: "autonomy_overrides: []\n" });
  expect((await rulesView(projectId)).trackedNote).toContain("stricter");
  expect([open(await row("addWork")), (await set("addWork", "A")).ok, (await set("addWork", "N")).ok]).toEqual([
    "RN",
    false,
    true,
  ]);

  git("rm", "-rf", ".wheelhouse");
  symlinkSync("src", path.join(folder, ".wheelhouse"));
  git("add", ".wheelhouse");
  expect([(await set("addWork", "N")).ok, has("src/config.local.yml")]).toEqual([false, false]);
});
