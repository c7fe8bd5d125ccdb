import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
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
  const row = async (wanted, id) => (await rows(id)).find(({ actionId }) => actionId === wanted);
  const set = (actionId, chosen, id = projectId) => setRule({ projectId: id, actionId, class: chosen });
  return { ...world, projectId, rows, row, set };
}

const open = ({ choices }) => choices.map((choice) => (choice.open ? choice.class : "")).join("");

test("the view lists the performed rows, with their locks and the dial", async () => {
  const { rows, row } = await setUp();
  expect(
    (await rows())
      .map(({ actionId }) => actionId)
      .sort((a, b) => a - b)
      .join(" "),
  ).toBe(
    "1 2 4 5 10 12 13 14 100 101 102 104 105 106 107 108 109 110 112 113 300 301 302 303 304 305 306 307 308 309 310 311",
  );
  expect(await row(5)).toMatchObject({ class: "R", source: "dial" });
  expect(await row(5, null)).toMatchObject({ class: "A", source: "default" });
  expect(await row(307)).toMatchObject({ source: "lock", lockReason: expect.stringContaining("visitors") });
  expect([await row(12), await row(5), await row(307), await row(310)].map(open)).toEqual(["ARN", "RN", "RN", "N"]);
  expect(await rulesView("missing")).toBeNull();
});

test("a rule is set at either level, audited, kept out of git, and taken away again", async () => {
  const { set, row, git, has, home } = await setUp();
  must(await set(12, "N", null));
  expect(await row(12)).toMatchObject({ class: "N", source: "owner", chosen: null });
  expect(readFileSync(path.join(home, "overrides.yml"), "utf8")).toMatch(
    /^autonomy_overrides:\n {2}- \{ action_id: 12, class: N, since: "?\d{4}-[\d-]+T[\d:]+Z"?, evolved_by: owner \}\n$/,
  );
  must(await set(12, "A"));
  expect(await row(12)).toMatchObject({ class: "A", source: "project", chosen: "A", inherited: "N" });
  expect([git("status", "--porcelain"), has(".gitignore")]).toEqual(["", false]);
  must(await set(12, null));
  expect(await row(12)).toMatchObject({ class: "N", source: "owner" });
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
  must(await set(301, null));
  must(await set(12, "R"));
  for (const kept of ["# Top", "other: 1", "# First", "# Second", "note: newer", "# Side"])
    expect(read(file)).toContain(kept);
  expect([(await row(12)).chosen, (await row(301)).chosen]).toEqual(["R", null]);

  for (const text of [
    "# Only a comment\n",
    "autonomy_overrides: # Only a comment\n",
    "# Only a comment\nautonomy_overrides: []\n",
  ]) {
    put({ [file]: text });
    must(await set(12, "A"));
    expect([read(file), (await row(12)).class]).toEqual([expect.stringContaining("# Only a comment"), "A"]);
  }
});

test("changes made at the same moment are all kept", async () => {
  const { set, rows } = await setUp();
  (await Promise.all([1, 2, 13, 100].map((id) => set(id, "R")))).map(must);
  expect((await rows()).filter(({ chosen }) => chosen === "R")).toHaveLength(4);
});

test("a lock is not loosened, and the owner is never locked out", async () => {
  const { set, has } = await setUp();
  expect((await set(307, "A")).problem.cause).toContain("locked");
  expect((await set(310, "R", null)).problem.cause).toContain("locked");
  expect([(await set(999, "A")).ok, (await set(12, "A", "missing")).ok, has(file)]).toEqual([false, false, false]);
  must(await set(10, "N"));
  must(await set(10, null));
  expect(has(file)).toBe(true);
});

test("a broken file is never written over", async () => {
  const { set, put, read, projectId } = await setUp();
  const broken = "autonomy_overrides:\n  - { action_id: 12, class: sure }\n";
  put({ [file]: broken });
  expect((await set(301, "R")).problem.cause).toContain("line 2");
  expect(read(file)).toBe(broken);
  expect((await rulesView(projectId)).problems).toHaveLength(1);
});

test("a tracked file can only be tightened, and a tracked link is not followed", async () => {
  const { set, row, commit, git, folder, projectId, has } = await setUp();
  commit({ [file]: "autonomy_overrides: []\n" });
  expect((await rulesView(projectId)).trackedNote).toContain("stricter");
  expect([open(await row(12)), (await set(12, "A")).ok, (await set(12, "N")).ok]).toEqual(["RN", false, true]);

  git("rm", "-rf", ".wheelhouse");
  symlinkSync("src", path.join(folder, ".wheelhouse"));
  git("add", ".wheelhouse");
  expect([(await set(12, "N")).ok, has("src/config.local.yml")]).toEqual([false, false]);
});
