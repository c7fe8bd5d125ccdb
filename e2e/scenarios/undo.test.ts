import { chmodSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { landWork } from "../../lib/git/history/land-work";
import { submitGoalFile } from "../../lib/owner/goals/draft/submit-goal-file";
import { viewHistory } from "../../lib/owner/projects/views/history";
import { applyGoalChange, getGoal } from "../../lib/store/goals/goals";
import { getProject } from "../../lib/store/projects/projects";
import { listPromises, movePromises } from "../../lib/store/projects/promises";
import { goalStatus } from "../../lib/wording/goals/goal-status";
import { reverseGoal } from "../../lib/worker/jobs/reverse-goal";
import { acceptingGoals, trivialCheck } from "../support/accepted-goal";
import { createSite, home } from "../support/site";
import { approve, must } from "../support/world";

async function createPast(files = {}) {
  const world = await createSite({ files });
  const projectId = await world.project();
  const tip = () => world.git("rev-parse", "HEAD");
  const accept = acceptingGoals(world, projectId);
  const history = async () => (await viewHistory(await getProject(projectId))).entries;
  const promises = async () =>
    Object.fromEntries((await listPromises({ projectId })).map(({ id, state }) => [id, state]));
  return { ...world, projectId, tip, accept, history, promises };
}

test("ours, theirs, ours; undo takes only the last, can be undone, and spares unsaved work", async () => {
  const world = await createPast();
  await world.accept("Add a menu", { "menu.html": "Soup\n" });
  world.commit({ "about.html": "Since 1990\n" });
  const file = { goal: "Show the opening hours", criteria: [{ text: "There is a page of opening hours" }] };
  const goal = await approve(await world.runFile(file));
  const accepted = world.tip();

  const mine = { "home.html": "<h1>Café\r\nhalf", "notes.txt": "\0mine", "staged.txt": "staged", ".env": "A=1" };
  const hook = "#!/bin/sh\ntouch hook-ran\nexit 1\n";
  const hooks = ["post-merge", "post-checkout", "reference-transaction"].map((name) => `.git/hooks/${name}`);
  world.put({ ...mine, ".git/info/exclude": ".env\n" });
  world.git("add", "staged.txt");
  world.put(Object.fromEntries(hooks.map((name) => [name, hook])));
  for (const name of hooks) chmodSync(path.join(world.folder, name), 0o755);
  const theirs = () => [
    world.git("status", "--porcelain", "--ignored"),
    ...[...Object.keys(mine), ".git/config", ...hooks].map((name) => readFileSync(path.join(world.folder, name))),
  ];
  const before = theirs();

  // A double click.
  for (const result of await Promise.all([reverseGoal(goal.id, 0), reverseGoal(goal.id, 0)])) must(result);
  expect([world.has("hours.html"), world.read("menu.html"), world.read("about.html")]).toEqual([
    false,
    "Soup\n",
    "Since 1990\n",
  ]);
  expect(world.git("rev-parse", "HEAD^")).toBe(accepted);
  expect(theirs()).toEqual(before);
  expect(goalStatus(await getGoal(goal.id))).toMatchObject({ label: "Undone" });

  must(await reverseGoal(goal.id, 1));
  expect(world.git("diff", accepted, "HEAD")).toBe("");
  expect(goalStatus(await getGoal(goal.id)).sentence).toContain("now in your app");
  expect((await reverseGoal(goal.id, 0)).ok).toBe(false);
  must(await reverseGoal(goal.id, 2));
  expect(world.has("hours.html")).toBe(false);
  expect(theirs()).toEqual(before);
  expect(world.git("worktree", "list").split("\n")).toHaveLength(1);

  expect((await world.history()).map(({ kind, title, reverse }) => [kind, title, reverse?.turn])).toEqual([
    ["undone", file.goal, 3],
    ["brought-back", file.goal, undefined],
    ["undone", file.goal, undefined],
    ["added", file.goal, undefined],
    ["other", "Owner made a change", undefined],
    ["added", "Add a menu", 0],
    ["other", "The first saved version of your app", undefined],
  ]);
  const again = must(await submitGoalFile(world.projectId, file, { builder: null, dial: null }));
  expect(again.goalId).not.toBe(goal.id);
});

describe("an undo that cannot be done changes nothing, and says why", () => {
  test("a later change to the same lines is named, until it is out of the way", async () => {
    const world = await createPast();
    const menu = await world.accept("Add a menu", { "menu.html": "Soup\n" });
    const price = await world.accept("Show prices", { "menu.html": "Soup: $4\n" });
    const tip = world.tip();
    const { problem } = await reverseGoal(menu, 0);
    expect(problem.cause).toContain("“Show prices”");
    expect(problem.next).toContain("Undo that one first");
    expect([world.tip(), (await getGoal(menu)).reversals]).toEqual([tip, []]);

    must(await reverseGoal(price, 0));
    must(await reverseGoal(menu, 0));
    expect((await reverseGoal(price, 1)).problem.cause).toContain("you undid “Add a menu”");
    world.commit({ "menu.html": "Pie\n" });
    expect((await reverseGoal(menu, 1)).problem.cause).toContain("by “Owner”");
  });

  test("an unsaved edit, an ignored file, a rule that hides clashes, a branch that is gone", async () => {
    const world = await createPast({ ".gitattributes": "news.txt merge=union\n", "news.txt": "", "old.txt": "old" });
    const news = await world.accept("Add news", { "news.txt": "Open\n" });
    rmSync(path.join(world.folder, "old.txt"));
    const menu = await world.accept("Add a menu", { "menu.html": "Soup\n", "news.txt": "Open late\n" });
    const tip = world.tip();
    expect((await reverseGoal(news, 0)).problem.cause).toContain("“Add a menu”");

    world.put({ "old.txt": "mine", ".git/info/exclude": "old.txt\n" });
    expect((await reverseGoal(menu, 0)).problem.cause).toContain("“old.txt”");
    expect(world.read("old.txt")).toBe("mine");
    rmSync(path.join(world.folder, "old.txt"));
    world.put({ "menu.html": "Mine" });
    expect((await reverseGoal(menu, 0)).problem.cause).toContain("“menu.html”");
    world.git("branch", "--move", "renamed");
    expect((await reverseGoal(menu, 0)).problem.cause).toContain("cannot find the version");
    expect([world.tip(), world.read("menu.html"), (await getGoal(menu)).reversals]).toEqual([tip, "Mine", []]);
  });
});

test("undo goes to the branch that the goal landed on, and a crash before our records does not do it twice", async () => {
  const world = await createPast();
  const menu = await world.accept("Add a menu", { "home.html": `${home}<p>Menu</p>\n` });
  world.git("switch", "--quiet", "--create", "other");
  must(await reverseGoal(menu, 0));
  expect(world.read("home.html")).toContain("Menu");
  expect(world.git("show", "main:home.html")).not.toContain("Menu");
  expect(goalStatus(await getGoal(menu)).sentence).toContain("the version named “main”");
  expect((await world.history())[0].sentence).toContain("Your folder shows another one");

  const undone = world.git("rev-parse", "main");
  await applyGoalChange(menu, { set: { reversals: [] } });
  must(await reverseGoal(menu, 0));
  expect(world.git("rev-parse", "main")).toBe(undone);
  expect((await getGoal(menu)).reversals).toMatchObject([{ commit: undone }]);
});

test("promises follow their work, and the owner is warned of data and of later goals", async () => {
  const world = await createPast();
  const sale = await world.accept("Sale", { "migrations/1.sql": "ALTER TABLE items ADD sale;\n" });
  const before = { outcome: "green", excerpt: "" };
  const held = { id: "Sale", text: "Sale works", check: trivialCheck, before, after: null, retired: true };
  const end = await world.accept("End", { "end.html": "Over\n" }, { promises: [held] });
  await movePromises({ projectId: world.projectId, id: "Sale" }, "active", "retired");

  const [ofEnd, ofSale] = (await world.history()).map(({ reverse }) => reverse?.warnings);
  expect(ofEnd.filter(({ pointed }) => pointed)).toEqual([]);
  expect(ofEnd[0].title).toContain("cannot bring back data");
  expect(ofSale).toMatchObject([
    { pointed: true, title: expect.stringContaining("how your data is stored") },
    { pointed: true, examples: ["“End works”"] },
  ]);

  for (const [goal, turn, states] of [
    [end, 0, { Sale: "active", End: "undone" }],
    [end, 1, { Sale: "retired", End: "active" }],
    [sale, 0, { Sale: "retired", End: "active" }],
    [end, 2, { Sale: "undone", End: "undone" }],
    [sale, 1, { Sale: "active", End: "undone" }],
  ]) {
    must(await reverseGoal(goal, turn));
    expect(await world.promises()).toEqual(states);
  }
});

test("work that stops tracking private files leaves them on disk untouched, and so does its undo", async () => {
  const world = await createPast({ ".env": "KEY=old\n", "app/local_settings.py": "A = 1\n", "old.html": "" });
  const base = world.tip();
  world.git("switch", "--quiet", "--create", "work");
  world.git("rm", "--quiet", ".env", "app/local_settings.py", "old.html");
  world.commit({ ".gitignore": ".env\nlocal_settings.py\n" });
  const work = { target: "main", base, head: world.tip() };
  world.git("switch", "--quiet", "main");
  world.put({ ".env": "KEY=new\r\n" });
  const onDisk = () =>
    [".env", "app/local_settings.py"].map((file) => [
      world.read(file),
      statSync(path.join(world.folder, file)).ctimeMs,
    ]);
  const before = onDisk();
  const state = () => [onDisk(), world.git("ls-files", ".env"), world.git("status", "--short"), world.has("old.html")];

  world.put({ ".gitignore": "mine" });
  expect((await landWork(world.folder, work)).problem.cause).toContain("“.gitignore”");
  rmSync(path.join(world.folder, ".gitignore"));
  expect([world.tip(), ...state()]).toEqual([base, before, ".env", " M .env", true]);

  const goal = await world.accept("Hide the keys", {}, {}, async () => must(await landWork(world.folder, work)));
  expect([world.tip(), ...state()]).toEqual([work.head, before, "", "", false]);
  must(await reverseGoal(goal, 0));
  expect(state()).toEqual([before, ".env", " M .env", true]);
  expect(world.git("diff", base, "HEAD")).toBe("");
  must(await reverseGoal(goal, 1));
  expect(state()).toEqual([before, "", "", false]);
  expect(world.git("rev-list", "--count", `${base}..HEAD`)).toBe("3");
});
