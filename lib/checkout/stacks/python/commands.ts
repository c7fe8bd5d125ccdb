import type { ProjectCommands } from "../../../domain/projects/commands";
import { type ProjectFiles, shellWord } from "../project-files";
import { declaringFiles, pythonInstall } from "./install";
import { readPyproject } from "./pyproject";

const testFile = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;

/** `needs` are the packages that the part's start runs. */
export async function pythonCommands(project: ProjectFiles, needs: string[]): Promise<ProjectCommands> {
  const { paths, has, read } = project;
  const pyproject = readPyproject(await read("pyproject.toml"));
  const declared = (await Promise.all(declaringFiles(project).map(read))).join("\n");
  const ini = `${await read("setup.cfg")}\n${await read("tox.ini")}`;
  const configured = (tool: string, ...files: string[]): boolean =>
    files.some(has) ||
    (tool !== "flake8" && tool in pyproject.tool) ||
    new RegExp(`^\\[(tool:)?${tool}\\]`, "m").test(ini);

  const test = await testCommand(project, configured("pytest", "pytest.ini") || /\bpytest\b/.test(declared));
  const linter = configured("ruff", "ruff.toml", ".ruff.toml")
    ? "ruff"
    : configured("flake8", ".flake8")
      ? "flake8"
      : null;
  const mypy = configured("mypy", "mypy.ini", ".mypy.ini");
  const mypySettings = `${await read("mypy.ini")}\n${await read(".mypy.ini")}\n${ini}`;
  const mypyKnowsFiles =
    /^(files|packages|modules)\s*=/m.test(mypySettings) ||
    Object.keys(pyproject.tool.mypy ?? {}).some((key) => ["files", "packages", "modules"].includes(key));
  const sourceFolder = paths.some((file) => file.startsWith("src/")) ? "src" : ".";
  const tools = [test?.includes("pytest") && "pytest", linter, mypy && "mypy"].filter(
    (tool) => typeof tool === "string",
  );

  const unlisted = needs.filter((name) => !new RegExp(`(^|["'])${name}(?![\\w-])`, "im").test(declared));
  return {
    install: await pythonInstall(project, pyproject, [...unlisted, ...tools]),
    test,
    typecheck: mypy ? `python -m mypy${mypyKnowsFiles ? "" : ` ${sourceFolder}`}` : null,
    lint: linter === "ruff" ? "ruff check --no-fix --no-cache ." : linter && "python -m flake8",
    build: (await needsStaticFiles(project)) ? "python manage.py collectstatic --noinput" : null,
  };
}

/** With this kind of storage, a Django app cannot show a page until its static files are collected. */
async function needsStaticFiles({ paths, has, read }: ProjectFiles): Promise<boolean> {
  const settings = has("manage.py") ? paths.filter((file) => /settings(\/\w+)?\.py$/.test(file)) : [];
  return (await Promise.all(settings.map(read))).some((text) => /^[^#\n]*ManifestStaticFilesStorage/m.test(text));
}

async function testCommand({ paths, has, read }: ProjectFiles, wantsPytest: boolean): Promise<string | null> {
  const tests = paths.filter((file) => testFile.test(file));
  const settings = (await Promise.all(["pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini"].map(read))).join("\n");
  if (has("manage.py") && !settings.includes("DJANGO_SETTINGS_MODULE")) return "python manage.py test";
  if (tests.length === 0) return null;

  const sources = await Promise.all(tests.slice(0, 30).map(read));
  const needsPytest = sources.some((text) => /^(import pytest|from pytest|(async )?def test)/m.test(text));
  if (wantsPytest || needsPytest || paths.some((file) => file.endsWith("conftest.py"))) {
    // By default pytest overlooks test.py and tests.py.
    const overlooked =
      tests.every((file) => !/(^|\/)test_[^/]*$|_test\.py$/.test(file)) && !settings.includes("python_files");
    return ["python -m pytest", ...(overlooked ? tests.slice(0, 10).map(shellWord) : [])].join(" ");
  }
  if (!sources.some((text) => /unittest|TestCase/.test(text))) return null;
  // Discovery goes only into folders that are packages.
  const folder = ["tests", "test"].find((name) => tests.some((file) => file.startsWith(`${name}/`)));
  return folder && !has(`${folder}/__init__.py`)
    ? `python -m unittest discover -s ${folder}`
    : "python -m unittest discover";
}
