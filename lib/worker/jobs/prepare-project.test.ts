import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { createWorld, must } from "../../../e2e/support/world";
import { recordProject } from "../../owner/projects/new/create-project";
import { getProject } from "../../store/projects/projects";
import { prepareProject } from "./prepare-project";

async function prepare(request) {
  const { id } = must(await recordProject(request));
  await prepareProject(id);
  return getProject(id);
}

test.each([
  ["web-app", "node"],
  ["website", "html"],
  ["practice", "node"],
])("the %s starter becomes a %s project with a history", async (starter, kind) => {
  await createWorld();
  const [first, second] = [
    await prepare({ kind: "starter", starter, name: "店" }),
    await prepare({ kind: "starter", starter, name: "店" }),
  ];
  expect(first).toMatchObject({
    state: "ready",
    name: "店",
    spec: { parts: [{ language: kind, commands: { install: null } }] },
  });
  expect(second.folder).not.toBe(first.folder);
  expect(execaSync("git", ["status", "--porcelain"], { cwd: first.folder }).stdout).toBe("");
  expect(existsSync(path.join(first.folder, ".gitignore"))).toBe(true);
});

test("a git address is cloned, and a wrong one fails with a cause and leaves nothing", async () => {
  const world = await createWorld();
  const missing = await prepare({ kind: "git", address: pathToFileURL(`${world.folder}-missing`).href });
  expect(missing).toMatchObject({
    state: "failed",
    problem: { cause: "There is no project at that address, or it is private." },
  });

  const cloned = await prepare({ kind: "git", address: pathToFileURL(world.folder).href });
  expect(cloned).toMatchObject({ state: "ready", name: "shop", spec: { parts: [{ language: "node" }] } });
  expect(readdirSync(path.join(world.home, "projects"))).toEqual(["shop"]);
});

test("a part of a bigger project, and a folder that holds our home, are refused untouched", async () => {
  const world = await createWorld();
  const part = await prepare({ kind: "folder", path: path.join(world.folder, "src") });
  expect(part.problem.next).toContain(world.folder);
  expect(world.has("src/.git")).toBe(false);
  expect((await recordProject({ kind: "folder", path: world.root })).problem.cause).toContain(
    "Wheelhouse's own records",
  );
});
