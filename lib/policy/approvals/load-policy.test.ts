import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createWorld } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { closeDatabase, transact } from "../../store/database/database";
import { insertGoal } from "../../store/goals/goals";
import { goalCopy } from "../../store/home/copy-folders";
import { insertProject, updateProject } from "../../store/projects/projects";
import { classify } from "../classify";
import { loadOverrides } from "./load-overrides";
import { loadPolicy } from "./load-policy";

const file = ".wheelhouse/config.local.yml";
const rules = (...entries) =>
  `autonomy_overrides:\n${entries.map(([name, chosen]) => `  - { action_id: ${actions[name].id}, class: ${chosen} }\n`).join("")}`;
const mixed = rules(["addWork", "A"], ["runCommand", "R"]);

async function setUp(options) {
  const world = await createWorld(options);
  const { id: projectId } = await insertProject({ name: "Shop", folder: world.folder, source: { kind: "folder" } });
  const classes = async (...names) => {
    const policy = await loadPolicy({ projectId, goalId: null });
    return names.map((name) => classify({ actionId: actions[name].id, actor: "engine" }, policy).class).join("");
  };
  const problems = async () => (await loadOverrides(world.folder)).problems.map(({ cause }) => cause);
  return {
    ...world,
    projectId,
    classes,
    problems,
    forAll: (text) => writeFileSync(path.join(world.home, "overrides.yml"), text),
  };
}

test("the dial is the goal's, else the project's, else Checkpoint, and loading works inside a transaction", async () => {
  const { projectId } = await setUp();
  await updateProject(projectId, { dial: "copilot", forbiddenZones: [], allowedHosts: ["example.com"] });
  const cautions = [{ area: "money", seenIn: "plan" }];
  const { id: goalId } = await insertGoal(projectId, { text: "Sell", dial: "autopilot", cautions });
  expect((await loadPolicy({ projectId: null, goalId: null })).dial).toBe("checkpoint");
  expect((await loadPolicy({ projectId, goalId: null })).dial).toBe("copilot");
  expect(await transact(() => loadPolicy({ projectId, goalId }))).toMatchObject({
    dial: "autopilot",
    floors: [{ dial: "copilot" }],
    forbiddenZones: [],
    allowedHosts: ["example.com"],
  });
});

test("both layers count, and a file in the working copy does not", async () => {
  const { projectId, put, forAll, classes } = await setUp();
  const { id: goalId } = await insertGoal(projectId, { text: "Sell" });
  const planted = path.join(goalCopy(goalId).folder, file);
  mkdirSync(path.dirname(planted), { recursive: true });
  writeFileSync(planted, mixed);
  expect((await loadPolicy({ projectId, goalId })).overrides.project).toEqual([]);
  forAll(rules(["addWork", "N"], ["push", "A"]));
  put({ [file]: mixed });
  expect(await classes("addWork", "runCommand", "push")).toBe("ARA");
});

test("a file saved on Windows or typed loosely reads like a clean one", async () => {
  const { put, classes, problems } = await setUp();
  const windows = `\uFEFF${mixed.replaceAll("\n", "\r\n")}`;
  const loose = 'other: 1\nautonomy_overrides:\n- action_id: "12"\n  class: a\n- {action_id: 301, class: " r "}';
  for (const text of [windows, Buffer.from(windows, "utf16le"), loose]) {
    put({ [file]: text });
    expect([await classes("addWork", "runCommand"), await problems()]).toEqual(["AR", []]);
  }
});

test("a broken file loosens nothing, keeps its last restrictions across a restart, and names its line", async () => {
  const { put, classes, problems } = await setUp();
  put({ [file]: mixed });
  expect(await classes("addWork", "runCommand", "push")).toBe("ARR");
  await closeDatabase();
  const allowing = rules(["addWork", "A"], ["push", "A"]);
  for (const [text, told] of [
    [`${allowing}  - { action_id: 301, class: maybe }\n`, "line 4"],
    [`${allowing}  - { action_id: twelve, class: A }\n`, "line 4"],
    [`${allowing}  - { action_id: 301, class: A\n`, "line 4"],
    [`${allowing}\t- { action_id: 301, class: A }\n`, "a tab"],
    [`${allowing}${allowing}`, "line 4"],
    [`# Mine\n${allowing.replace("overrides", "overides")}`, "line 2"],
    ["autonomy_overrides: yes", "line 1"],
    [`${allowing}# ${"x".repeat(100_000)}`, "100 KB"],
  ]) {
    put({ [file]: text });
    expect([await classes("addWork", "runCommand", "push"), await problems()]).toEqual([
      "RRR",
      [expect.stringContaining(told)],
    ]);
  }
  put({ [file]: "# Nothing for now\n" });
  expect([await classes("runCommand"), await problems()]).toEqual(["A", []]);
});

test("what a broken file held back from the layer beneath stays held back", async () => {
  const { put, forAll, classes } = await setUp();
  forAll(rules(["addWork", "A"], ["editCopy", "N"]));
  put({ [file]: rules(["addWork", "R"], ["editCopy", "R"]) });
  expect(await classes("addWork", "editCopy")).toBe("RR");
  put({ [file]: `${rules(["startBuilder", "N"])}  - oops` });
  expect(await classes("addWork", "editCopy", "startBuilder")).toBe("RNN");
});

test("a file only tightens for as long as git tracks it", async () => {
  const { put, git, classes } = await setUp();
  put({ [file]: mixed, ".wheelhouse/notes.md": "Tracked, but only a neighbour" });
  git("add", ".wheelhouse/notes.md");
  expect(await classes("addWork", "runCommand")).toBe("AR");
  git("add", "--force", file);
  expect(await classes("addWork", "runCommand")).toBe("RR");
  git("rm", "--cached", file);
  expect(await classes("addWork", "runCommand")).toBe("AR");
});

test.each([
  ["a tracked link to it", file, "../shared/config.local.yml", file],
  ["a tracked link to its folder", ".wheelhouse", "shared", ".wheelhouse"],
  ["the owner's link to a tracked file", file, "../shared/config.local.yml", "shared"],
  ["the owner's link to a tracked folder", ".wheelhouse", "shared", "shared"],
])("%s only tightens", async (_, link, target, tracked) => {
  const { folder, put, git, classes } = await setUp();
  put({ "shared/config.local.yml": mixed });
  mkdirSync(path.dirname(path.join(folder, link)), { recursive: true });
  symlinkSync(target, path.join(folder, link));
  expect(await classes("addWork", "runCommand")).toBe("AR");
  git("add", "--force", tracked);
  expect(await classes("addWork", "runCommand")).toBe("RR");
});

test("a file in a submodule only tightens, and so does one that git cannot answer for", async () => {
  const { folder, put, git, classes } = await setUp();
  put({ [file]: mixed });
  git("update-index", "--add", "--cacheinfo", `160000,${git("rev-parse", "HEAD")},.wheelhouse`);
  expect(await classes("addWork", "runCommand")).toBe("RR");
  put({ ".git/index": "damaged" });
  expect(await classes("addWork", "runCommand")).toBe("RR");
  rmSync(path.join(folder, ".git"), { recursive: true });
  expect(await classes("addWork", "runCommand")).toBe("AR");
});
