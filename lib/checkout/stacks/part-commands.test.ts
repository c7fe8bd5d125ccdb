import { cpSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { noCommands } from "../../domain/projects/commands";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { inPackage } from "../../store/paths";
import { openProject } from "../files/open-project";
import { runCommandsIn } from "../fixtures/make-checkout";
import { detectParts } from "./detect-parts";

const partIn = async (folder) => (await detectParts(await openProject(folder)))[0];
const detect = (files) => partIn(makeSandbox(files).folder);
const commandsOf = async (files) => (await detect(files)).commands;
const manifest = (fields) => ({ "package.json": JSON.stringify(fields) });
const dependencies = { express: "5" };

describe("JavaScript", () => {
  const fits = '"express": "5"';
  test.each([
    [{}, /^npm install --no-save --force$/, "npm test"],
    [{ "package-lock.json": "{}", "yarn.lock": "" }, /^npm install --no-save --force$/, "npm test"],
    [{ "pnpm-lock.yaml": "lockfileVersion: '6.0'" }, /global pnpm@8 .* pnpm install/, "pnpm test"],
    [{ "yarn.lock": "# yarn lockfile v1" }, /global yarn@1 .* yarn install --pure-lockfile/, "yarn test"],
    [{ "yarn.lock": '__metadata:\n  version: 8\n"express@npm:5":' }, /cli-dist@4.9 .* yarn install/, "yarn test"],
    [{ "bun.lock": fits, "bun.lockb": "", "package-lock.json": fits }, /global bun@1 && bun install/, "bun run test"],
    [{ "bun.lock": '"express": "4"', "package-lock.json": fits }, /^npm install --no-save/, "npm test"],
    [{ "bun.lockb": "express", "package-lock.json": fits }, /^npm install --no-save/, "npm test"],
    [{ "bun.lockb": "express", "package-lock.json": "{}" }, /bun install/, "bun run test"],
    [{ "pnpm-lock.yaml": "lockfileVersion: '9.0'", "package-lock.json": fits }, /^npm install --no-save/, "npm test"],
    [{ "pnpm-lock.yaml": "express:\n  specifier: '5'", "package-lock.json": fits }, /pnpm@10/, "pnpm test"],
    [{ "npm-shrinkwrap.json": fits }, /cp npm-shrinkwrap.json package-lock.json .* npm install/, "npm test"],
    [{ "package-lock.json": '"node_modules/@rollup/rollup-win32-x64-msvc"' }, /--no-package-lock/, "npm test"],
  ])("with %j", async (files, install, test) => {
    const part = await detect({ ...manifest({ dependencies, scripts: { test: "mocha" } }), ...files });
    expect(part).toMatchObject({ language: "node", commands: { install: expect.stringMatching(install), test } });
  });

  test("the declared package manager wins, and cannot smuggle in a command", async () => {
    const { install } = await commandsOf(manifest({ dependencies, packageManager: "pnpm@9.1.0+sha1.ab; touch x" }));
    expect(install).toBe("npm install --global pnpm@9.1.0 && pnpm install --no-lockfile");
  });

  test.each([
    ["eslint .", { next: "15" }, { "eslint.config.js": "" }, null],
    ["eslint .", { eslint: "9" }, {}, null],
    ["eslint .", { eslint: "9" }, { "eslint.config.js": "" }, "npm run lint"],
    ["next lint", { next: "15", eslint: "9" }, {}, null],
    ["next lint", { next: "^16.0.1", eslint: "9" }, { ".eslintrc.json": "" }, null],
    ["next lint", { next: "15", eslint: "9" }, { ".eslintrc.json": "" }, "npm run lint"],
  ])("%s with %j and %j", async (lint, dependencies, files, command) => {
    expect((await commandsOf({ ...manifest({ scripts: { lint }, dependencies }), ...files })).lint).toBe(command);
  });

  test("no packages and npm's placeholder mean nothing to install or run", async () => {
    const scripts = { test: 'echo "Error: no test specified" && exit 1', build: "echo nothing to do" };
    expect(await commandsOf({ ...manifest({ scripts }), "yarn.lock": "" })).toEqual(noCommands);
  });

  test.each([
    [{ test: "jest --watchAll --coverage" }, { test: "jest --coverage" }],
    [{ test: "vitest watch -u" }, { test: "vitest run" }],
    [{ test: "npm run test -w packages/a" }, { test: "npm test" }],
    [{ lint: "eslint --fix . && prettier --write src" }, { lint: "eslint . && prettier --check src" }],
    [{ lint: "biome check --write --unsafe ." }, { lint: "biome check --max-diagnostics=9999 ." }],
    [{ pretest: "tsc", test: "mocha -w" }, { test: "npm run pretest && mocha" }],
    [
      { lint: "xo --fix", test: "npm run lint && ava" },
      { lint: "xo", test: "(xo) && ava" },
    ],
    [{ "type-check": "tsc -w --noEmit" }, { typecheck: "tsc --noEmit" }],
  ])("%j neither watches nor mends", async (scripts, commands) => {
    expect(await commandsOf(manifest({ scripts }))).toMatchObject(commands);
  });

  test("finds tests and types that have no script", async () => {
    expect(
      await commandsOf({
        ...manifest({ devDependencies: { typescript: "5", vitest: "3" } }),
        "tsconfig.json": '{ "files": [], "references": [] }',
        "src/a.test.ts": "",
      }),
    ).toMatchObject({ test: "vitest run", typecheck: "tsc --build" });
  });

  test("a byte order mark makes no difference, and a broken file is said to be broken", async () => {
    expect((await commandsOf({ "package.json": '\uFEFF{ "scripts": { "test": "ava" } }' })).test).toBe("npm test");
    for (const text of ["{ oops", "null", ""]) {
      expect((await detect({ "package.json": text })).description).toContain("cannot be read");
    }
  });
});

describe("Python", () => {
  const pytest = { "tests/test_a.py": "def test_a(): pass" };
  const unittest = "import unittest";
  const project =
    '[project]\nname = "a"\ndependencies = ["flask>=3"]\n[project.optional-dependencies]\ntest = ["x"]\ndocs = ["y"]\n';

  test.each([
    [
      { "requirements.txt": "flask", "requirements-dev.txt": "x", "requirements-docs.txt": "y" },
      "pip install -r requirements-dev.txt -r requirements.txt pytest",
    ],
    [{ "pyproject.toml": `${project}[build-system]` }, "pip install -e '.[test]' pytest"],
    [{ "pyproject.toml": project }, "pip install 'flask>=3' x pytest"],
    [{ "pyproject.toml": '[dependency-groups]\ndev = ["x"]' }, "pip install --group dev pytest"],
    [{ "pyproject.toml": project, "uv.lock": "" }, "uv export --quiet --frozen"],
    [{ "pyproject.toml": "[tool.poetry]", "poetry.lock": "" }, "poetry.lock > "],
    [{ "setup.py": "setup(extras_require={'tests': ['x']})" }, "pip install -e '.[tests]' pytest"],
    [{ Pipfile: '[packages]\nflask = "==3.0"\nrequests = "*"' }, "pip install flask==3.0 requests pytest"],
    [{ "requirements.txt": Buffer.from("\uFEFFpywin32==306\r\n", "utf16le") }, "' pywin32 > "],
    [{ "requirements.txt": Buffer.from("# café\r\nflask>=3 # été\r\n", "latin1") }, "pip install 'flask>=3' pytest"],
    [{ "pyproject.toml": "[[[" }, "pip install pytest"],
  ])("installs %j", async (files, install) => {
    expect(await commandsOf({ ...pytest, ...files })).toMatchObject({
      install: expect.stringContaining(install),
      test: "python -m pytest",
    });
  });

  test.each([
    [{ "test_a.py": unittest }, "python -m unittest discover"],
    [{ "a.py": "", "tests/test_a.py": unittest }, "python -m unittest discover -s tests"],
    [{ "manage.py": "" }, "python manage.py test"],
    [{ "a.py": "", "requirements.txt": "# none yet" }, null],
  ])("%j needs no install", async (files, test) => {
    expect(await commandsOf(files)).toEqual({ ...noCommands, test });
  });

  test("linters and mypy run only where they are set up", async () => {
    expect(await commandsOf({ "requirements.txt": "ruff\nmypy\nflake8" })).toMatchObject({
      lint: null,
      typecheck: null,
    });
    expect(await commandsOf({ "pyproject.toml": "[tool.ruff.lint]\n[tool.mypy]", "src/a.py": "" })).toMatchObject({
      lint: "ruff check --no-fix --no-cache .",
      typecheck: "python -m mypy src",
    });
  });

  test("Django's static files are collected where its pages need that", async () => {
    const files = { "manage.py": "", "shop/settings.py": 'STORAGE = "a.ManifestStaticFilesStorage"' };
    expect((await commandsOf(files)).build).toBe("python manage.py collectstatic --noinput");
  });

  test("a package.json for styles does not hide the Python app", async () => {
    const { folder } = makeSandbox({ "manage.py": "", ...manifest({ scripts: { build: "tailwindcss" } }) });
    expect(await detectParts(await openProject(folder))).toMatchObject([
      { language: "node", commands: { build: "npm run build" } },
      { language: "python", commands: { test: "python manage.py test" } },
    ]);
  });
});

test("a folder with nothing that we know, or no folder at all, is unknown", async () => {
  expect((await detect({ "main.go": "" })).language).toBe("unknown");
  expect((await partIn("/no/such/folder")).language).toBe("unknown");
});

describe("the starters", () => {
  test("the website is a plain site", async () => {
    expect(await partIn(inPackage("lib/owner/projects/new/starters/website"))).toMatchObject({
      language: "html",
      commands: noCommands,
    });
  });

  test("the web app passes its tests in the sandbox with nothing installed", async () => {
    const sandbox = makeSandbox();
    cpSync(inPackage("lib/owner/projects/new/starters/web-app"), sandbox.folder, { recursive: true });
    const { commands } = await partIn(sandbox.folder);
    expect(commands.install).toBeNull();
    const { outcome, tests } = (await runCommandsIn(sandbox, commands)).test;
    expect([outcome, tests.length]).toEqual(["passed", 7]);
  });
});
