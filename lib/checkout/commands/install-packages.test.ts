import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { makeSandbox, serve, writeFiles } from "../../sandbox/fixtures/make-sandbox";
import { serveRegistry } from "../../sandbox/fixtures/serve-registry";
import { openProject } from "../files/open-project";
import { runCommandsIn } from "../fixtures/make-checkout";
import { detectParts } from "../stacks/detect-parts";
import { installPackages } from "./install-packages";

afterEach(() => vi.unstubAllEnvs());

const needing = (dependencies) => ({ "package.json": JSON.stringify({ dependencies }) });

async function install(files) {
  const sandbox = makeSandbox(files);
  const [{ commands }] = await detectParts(await openProject(sandbox.folder));
  return {
    ...(await installPackages(sandbox, commands.install)),
    left: readdirSync(sandbox.folder),
    folder: sandbox.folder,
  };
}

test("a project with no lockfile is left with none", async () => {
  await serveRegistry();
  expect(await install(needing({ greet: "1" }))).toMatchObject({ ok: true, left: ["node_modules", "package.json"] });
});

test("a stale lockfile is no obstacle, and is left as it was", async () => {
  await serveRegistry();
  const lock = '{ "lockfileVersion": 3, "packages": {} }';
  const { ok, folder } = await install({ ...needing({ greet: "1" }), "package-lock.json": lock });
  expect([ok, readdirSync(path.join(folder, "node_modules"))]).toEqual([true, expect.arrayContaining(["greet"])]);
  expect(readFileSync(path.join(folder, "package-lock.json"), "utf8")).toBe(lock);
});

test.each([
  ["does not exist", needing({ "not-there": "1" }), "not-there"],
  ["does not exist", needing({ greet: "9" }), "greet@9"],

  ["has a mistake", { "package.json": "{ oops" }, "JSON"],
])("says that something %s", async (cause, files, detail) => {
  await serveRegistry();
  const { problem } = await install(files);
  expect(problem).toMatchObject({ cause: expect.stringContaining(cause), remedy: "project-settings" });
  expect(problem.details).toContain(detail);
});

test("says when the registry is out of reach, for npm and for pip", { tags: ["long"] }, async () => {
  const { server, url } = await serveRegistry();
  server.close();
  vi.stubEnv("PIP_INDEX_URL", url);
  expect((await install(needing({ greet: "1" }))).problem.cause).toContain("could not reach");
  expect((await install({ "requirements.txt": "greet" })).problem.cause).toContain("could not reach");
});

test("says when a package comes from somewhere else, or a tool is missing", async () => {
  await serveRegistry();
  const elsewhere = await serve();
  expect((await install(needing({ greet: `${elsewhere.url}a.tgz` }))).problem.cause).toContain(
    "not your package source",
  );
  expect((await installPackages(makeSandbox(), "no-such-tool install")).problem.cause).toContain("could not be run");
});

test("a Python project is installed outside its working copy, and pytest sees the code as it is now", {
  tags: ["long"],
}, async () => {
  const sandbox = makeSandbox();
  cpSync(path.join(import.meta.dirname, "fixtures/python-shop"), sandbox.folder, { recursive: true });
  const files = readdirSync(sandbox.folder);
  const [{ commands }] = await detectParts(await openProject(sandbox.folder));
  expect(await installPackages(sandbox, commands.install)).toEqual({ ok: true });
  expect(readdirSync(sandbox.folder)).toEqual(files);

  const before = await runCommandsIn(sandbox, commands);
  expect(before.test.tests.map(({ id, status }) => [id, status])).toEqual([
    ["tests/test_crash.py::tests/test_crash.py", "failed"],
    ["tests/test_shop.py::test_price[3]", "failed"],
    ["tests/test_shop.py::test_price[2]", "passed"],
    ["tests/test_shop.py::TestBasket › test_later", "skipped"],
  ]);
  expect(before.test.excerpt).toContain("assert 2 == 3");
  expect(before.lint.diagnostics).toMatchObject([{ file: "src/shop/__init__.py", line: 1, rule: "F401" }]);

  writeFiles(sandbox.folder, { "src/shop/__init__.py": "import os\n\nPRICE = 3\n" });
  const after = await runCommandsIn(sandbox, commands);
  expect(after.test.tests.map(({ status }) => status)).toEqual(["failed", "passed", "failed", "skipped"]);
});
