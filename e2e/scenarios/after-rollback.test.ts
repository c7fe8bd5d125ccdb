import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { deleteBranch } from "../../lib/git/history/goal-branch";
import { openSavedFiles, viewToRemove } from "../../lib/owner/goals/views/taken-out";
import { saveMyChanges } from "../../lib/owner/projects/save-my-changes";
import { viewHistory } from "../../lib/owner/projects/views/history";
import { takeOutOfApp } from "../../lib/release/revert";
import { getProject } from "../../lib/store/projects/projects";
import { listPromises } from "../../lib/store/projects/promises";
import { bringBack } from "../../lib/worker/jobs/bring-back";
import { acceptingGoals } from "../support/accepted-goal";
import { createSite } from "../support/site";
import { must } from "../support/world";

async function createApp() {
  const world = await createSite();
  const project = await getProject(await world.project());
  const tip = () => world.git("rev-parse", "HEAD");
  const plan = (goBackTo) => ({ goBackTo, commit: tip(), target: "main" });
  return {
    ...world,
    project,
    tip,
    plan,
    accept: acceptingGoals(world, project.id),
    rollBack: async (good) => must(await takeOutOfApp({ release: { id: tip(), plan: plan(good) }, project })),
    listed: async (most?) => (await viewHistory(project, most)).entries.flatMap(({ takenOut }) => takenOut ?? []),
    bringBack: (rollback, only?) => bringBack({ projectId: project.id, target: "main", rollback, only }),
    promises: async () => (await listPromises({ projectId: project.id })).map(({ state }) => state),
  };
}

test("the owner's own commits are named before and after a rollback, and come back one by one or all at once", async () => {
  const app = await createApp();
  const good = app.tip();
  app.put({ "about.html": "Since 1990\n" });
  must(await saveMyChanges(app.project.id));
  await app.accept("Add a menu", { "menu.html": "Soup\n" });
  app.commit({ "menu.html": "Soup: $4\n" });
  const bad = app.tip();
  const named = [
    { title: "You saved your own changes", about: expect.stringContaining("“about.html”") },
    { title: "Add a menu" },
    { title: "Owner made a change: “The owner's own work”", about: expect.stringContaining("“menu.html”") },
  ];
  expect(await viewToRemove(app.project, app.plan(good))).toMatchObject(named);

  const rollback = await app.rollBack(good);
  for (const name of ["one", "two"]) app.commit({ [`${name}.html`]: name });
  // It is older than the commits that the page shows.
  const [{ changes }] = await app.listed(1);
  expect(changes).toMatchObject(named.map((change) => ({ ...change, isOut: true })));
  expect((await viewHistory(app.project, 1)).older).toBeGreaterThan(1);

  expect((await app.bringBack(rollback, changes[2].commit)).problem.cause).toContain("builds on another change");
  for (const result of await Promise.all([0, 1].map(() => app.bringBack(rollback, changes[0].commit)))) must(result);
  expect([app.read("about.html"), app.has("menu.html"), await app.promises()]).toEqual([
    "Since 1990\n",
    false,
    ["undone"],
  ]);
  must(await app.bringBack(rollback));
  expect([app.git("diff", "--name-only", bad), await app.promises()]).toEqual(["one.html\ntwo.html", ["active"]]);
  expect((await app.listed())[0].changes.map(({ isOut }) => isOut)).toEqual([false, false, false]);

  // Published again, and rolled back again.
  const all = app.tip();
  const second = await app.rollBack(rollback);
  expect((await app.listed()).map((each) => each.changes.filter(({ isOut }) => isOut).length)).toEqual([5, 0]);
  must(await app.bringBack(second));
  expect([app.git("diff", all), await app.promises()]).toEqual(["", ["active"]]);
});

test("a merge comes back as the owner settled it, and files that later work is in the way of can be downloaded", async () => {
  const app = await createApp();
  const good = app.tip();
  app.git("switch", "--quiet", "--create", "side");
  app.commit({ "about.html": "Side\n" });
  app.git("switch", "--quiet", "main");
  app.commit({ "about.html": "Main\n" });
  const own = app.tip();
  app.git("merge", "--quiet", "--no-commit", "--strategy=ours", "side");
  app.commit({ "about.html": "Both\n" });
  const rollback = await app.rollBack(good);

  await app.accept("Tell our story", { "about.html": "Story\n" });
  const { problem } = await app.bringBack(rollback);
  expect([problem.cause, problem.next]).toEqual([
    expect.stringContaining("“Tell our story”"),
    expect.stringContaining("download"),
  ]);
  expect((await buffer(await openSavedFiles(app.project.id, own))).toString("latin1")).toMatch(/about\.html.*Main\n/s);

  app.commit({ "about.html": "" });
  must(await app.bringBack(rollback));
  expect(app.read("about.html")).toBe("Both\n");
});

test("a goal's branch is not deleted once the owner has saved edits on it", async () => {
  const app = await createApp();
  app.git("switch", "--quiet", "--create", "wheelhouse/goal");
  app.put({ "about.html": "Mine" });
  must(await saveMyChanges(app.project.id));
  app.git("switch", "--quiet", "main");
  await deleteBranch(app.folder, "wheelhouse/goal");
  expect(app.git("show", "wheelhouse/goal:about.html")).toBe("Mine");
});
