import { cpSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { recordProject } from "../../lib/owner/projects/new/create-project";
import { relocateProject } from "../../lib/owner/projects/relocate-project";
import { getGoal } from "../../lib/store/goals/goals";
import { goalCopy } from "../../lib/store/home/copy-folders";
import { getProject } from "../../lib/store/projects/projects";
import { listPromises } from "../../lib/store/projects/promises";
import { finish, write } from "../support/mock-model";
import { createSite, openingHours } from "../support/site";
import { approve, must, settle } from "../support/world";

const add = async (folder) => must(await recordProject({ kind: "folder", path: folder }));
const unmark = (folder) => rmSync(path.join(folder, ".git/wheelhouse-project"));
const moved = (from, to) => {
  renameSync(from, to);
  return to;
};

test("a goal that lost its folder goes on where the owner says that it is now", async () => {
  const world = await createSite();
  const away = `${world.folder} (old)`;
  world.model.script.implementer = ({ turn, results }) => {
    if (turn > 1) return [openingHours, finish()];
    if (results.length === 0) return [write("about.html", "<p>Half done</p>\n")];
    renameSync(world.folder, away);
    return [finish()];
  };
  const { id, projectId } = await world.run();
  const other = await world.beside("cafe");
  other.git("commit", "--quiet", "--amend", "--message", "Another app");
  expect((await relocateProject(projectId, other.folder)).problem.cause).toContain("does not hold the history");
  await other.project();
  expect((await relocateProject(projectId, other.folder)).problem.cause).toContain("your project “cafe”");

  must(await relocateProject(projectId, away));
  expect(await approve(await settle(id))).toMatchObject({
    state: "accepted",
    workspace: { gitFolder: path.join(away, ".git") },
  });
  expect(readFileSync(path.join(away, "about.html"), "utf8")).toBe("<p>Half done</p>\n");
  expect(existsSync(world.folder)).toBe(false);
});

test("a moved folder is the same project, with or without its mark, and a copy is a new one", async () => {
  const world = await createSite();
  const goal = await world.run();
  const pointer = () => readFileSync(path.join(goalCopy(goal.id).folder, ".git"), "utf8");
  const copy = path.join(world.root, "copy");
  cpSync(world.folder, copy, { recursive: true });
  const copied = await add(copy);
  expect(copied.id).not.toBe(goal.projectId);

  // Both are moved, and the copy still lists the original's working copy.
  const renamed = moved(world.folder, path.join(world.root, "renamed"));
  expect((await add(moved(copy, `${copy} 2`))).id).toBe(copied.id);
  expect(pointer()).toContain(world.folder);
  expect(await add(renamed)).toMatchObject({ id: goal.projectId, folder: renamed, dial: "autopilot" });
  expect(pointer()).toContain(renamed);
  await approve(await getGoal(goal.id));

  unmark(renamed);
  const again = moved(renamed, path.join(world.root, "again"));
  expect((await add(again)).id).toBe(goal.projectId);
  expect((await getGoal(goal.id)).landing.folder).toBe(again);
  expect(await listPromises({ projectId: goal.projectId })).toHaveLength(1);

  // Another app takes its place.
  const last = moved(again, path.join(world.root, "last"));
  (await world.beside("again")).git("commit", "--quiet", "--amend", "--message", "Another app");
  expect((await add(last)).id).toBe(goal.projectId);
});

test("another app from the same template is not taken for a project that has gone", async () => {
  const world = await createSite();
  const sibling = path.join(world.root, "sibling");
  cpSync(world.folder, sibling, { recursive: true });
  const { projectId } = await world.run();
  rmSync(world.folder, { recursive: true });
  expect((await add(sibling)).id).not.toBe(projectId);
  expect((await getProject(projectId)).folder).toBe(world.folder);
});
