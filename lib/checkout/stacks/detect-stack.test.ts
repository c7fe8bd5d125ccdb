import { cpSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { noCommands } from "../../model/commands";
import { makeEnclosure } from "../../sandbox/fixtures/make-enclosure";
import { inPackage } from "../../store/paths";
import { runProjectCommands } from "../commands/run-project-command";
import { detectStack } from "./detect-stack";

const detect = (files) => detectStack(makeEnclosure(files).folder);
const commandsOf = async (files) => (await detect(files)).commands;
const manifest = (fields) => ({ "package.json": JSON.stringify(fields) });
const dependencies = { express: "5" };

describe("JavaScript", () => {
  test.each([
    [{}, "npm install --no-package-lock", "npm test"],
    [{ "package-lock.json": "{}", "yarn.lock": "" }, "npm ci", "npm test"],
    [
      { "pnpm-lock.yaml": "lockfileVersion: '6.0'" },
      "npm install --global pnpm@8 && pnpm install --frozen-lockfile",
      "pnpm test",
    ],
    [
      { "yarn.lock": "# yarn lockfile v1" },
      "npm install --global yarn@1 && yarn install --frozen-lockfile",
      "yarn test",
    ],
    [
      { "yarn.lock": "__metadata:\n  version: 8" },
      "npm install --global @yarnpkg/cli-dist@4 && yarn install --immutable",
      "yarn test",
    ],
  ])("with %j", async (files, install, test) => {
    const stack = await detect({ ...manifest({ dependencies, scripts: { test: "mocha" } }), ...files });
    expect(stack).toMatchObject({ kind: "node", description: "an Express app", commands: { install, test } });
  });

  test("the declared package manager wins, and cannot smuggle in a command", async () => {
    const { install } = await commandsOf(manifest({ dependencies, packageManager: "pnpm@9.1.0+sha1.ab; touch x" }));
    expect(install).toBe("npm install --global pnpm@9.1.0 && pnpm install --no-lockfile");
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
    [{ "pyproject.toml": project, "uv.lock": "" }, "--frozen --no-hashes --extra test"],
    [{ "pyproject.toml": "[tool.poetry]", "poetry.lock": "" }, '/poetry" install'],
    [{ "setup.py": "setup(extras_require={'tests': ['x']})" }, "pip install -e '.[tests]' pytest"],
    [{ Pipfile: '[packages]\nflask = "==3.0"\nrequests = "*"' }, "pip install flask==3.0 requests pytest"],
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
    const stack = await detect({ "manage.py": "", ...manifest({ scripts: { build: "tailwindcss" } }) });
    expect(stack).toMatchObject({
      kind: "python",
      commands: { test: "python manage.py test", build: "npm run build" },
    });
  });
});

test("a folder with nothing that we know, or no folder at all, is unknown", async () => {
  expect((await detect({ "main.go": "" })).kind).toBe("unknown");
  expect((await detectStack("/no/such/folder")).kind).toBe("unknown");
});

describe("the starters", () => {
  test("the website is a plain site", async () => {
    expect(await detectStack(inPackage("lib/workspace/starters/website"))).toMatchObject({
      kind: "html",
      commands: noCommands,
    });
  });

  test("the web app passes its tests in the sandbox with nothing installed", async () => {
    const enclosure = makeEnclosure();
    cpSync(inPackage("lib/workspace/starters/web-app"), enclosure.folder, { recursive: true });
    const { commands } = await detectStack(enclosure.folder);
    expect(commands.install).toBeNull();
    const { outcome, tests } = (await runProjectCommands(enclosure, commands)).test;
    expect([outcome, tests.length]).toEqual(["passed", 7]);
  });
});
