import { type ProjectFiles, shellWord } from "./project-files";
import { type Pyproject, poetrySchema, readPipfile } from "./pyproject";

/** Extras, groups and requirement files that hold what the checks need. */
const forChecks = /^(dev(el|elop|elopment)?|tests?|testing|lint(ing)?|typing|types|mypy)$/;

// The sandbox sets VIRTUAL_ENV to a folder outside the working copy, and puts it first on the path.
const makeEnvironment = 'python -m venv "$VIRTUAL_ENV"';

/** Null when there is nothing to install. `tools` are those that the project's other commands run. */
export async function pythonInstall(
  project: ProjectFiles,
  pyproject: Pyproject,
  tools: string[],
): Promise<string | null> {
  const extras = (await extrasOf(project, pyproject)).filter((name) => forChecks.test(name));
  const groups = Object.keys(pyproject["dependency-groups"]).filter((name) => forChecks.test(name));
  const steps = project.has("uv.lock")
    ? withUv(extras, groups, tools)
    : project.has("poetry.lock")
      ? withPoetry(tools)
      : await withPip(project, pyproject, extras, groups, tools);
  return steps.length === 0 ? null : [makeEnvironment, ...steps].join(" && ");
}

export function requirementFiles({ paths }: ProjectFiles): string[] {
  return paths.filter((file) => {
    const match = /^(?:requirements(?:[-_./](\w+))?|(\w+)[-_/]requirements)\.txt$/.exec(file);
    const purpose = match?.[1] ?? match?.[2];
    return match && (!purpose || forChecks.test(purpose) || /^(base|common|local)$/.test(purpose));
  });
}

/** uv only reads its lockfile. pip does the downloads, since it follows the user's own settings. */
function withUv(extras: string[], groups: string[], tools: string[]): string[] {
  const chosen = [...extras.map((name) => `--extra ${name}`), ...groups.map((name) => `--group ${name}`)];
  const list = '"$TMPDIR/requirements.txt"';
  const exported = ["uv export --quiet --frozen --no-hashes", ...chosen, ">", list].join(" ");
  return ["pip install uv", exported, ["pip install -r", list, ...tools].join(" ")];
}

/** Poetry gets an environment of its own, or its packages would clash with the project's. */
function withPoetry(tools: string[]): string[] {
  const steps = [
    'python -m venv "$HOME/poetry"',
    '"$HOME/poetry/bin/pip" install poetry',
    '"$HOME/poetry/bin/poetry" install',
  ];
  return tools.length > 0 ? [...steps, `pip install ${tools.join(" ")}`] : steps;
}

async function withPip(
  project: ProjectFiles,
  pyproject: Pyproject,
  extras: string[],
  groups: string[],
  tools: string[],
): Promise<string[]> {
  const poetry = poetrySchema.safeParse(pyproject.tool.poetry).data;
  const isPackage =
    project.has("setup.py") || (pyproject["build-system"] !== undefined && poetry?.["package-mode"] !== false);
  const files: string[] = [];
  for (const file of requirementFiles(project)) if (/^\s*[^#\s]/m.test(await project.read(file))) files.push(file);

  // Installed as a link to the working copy, so that tests import the code as it is now.
  const own = isPackage
    ? ["-e", extras.length > 0 ? `.[${extras.join(",")}]` : "."]
    : [
        ...(pyproject.project?.dependencies ?? []),
        ...extras.flatMap((name) => pyproject.project?.["optional-dependencies"][name] ?? []).map(String),
        ...Object.keys(poetry?.dependencies ?? {}).filter((name) => name !== "python"),
      ];
  const poetryGroups = Object.entries(poetry?.group ?? {}).filter(([name]) => forChecks.test(name));
  const pipfile = readPipfile(await project.read("Pipfile"));
  const words = [
    ...files.flatMap((file) => ["-r", file]),
    ...own,
    ...groups.flatMap((name) => ["--group", name]),
    ...new Set([
      ...Object.keys(poetry?.["dev-dependencies"] ?? {}),
      ...poetryGroups.flatMap(([, group]) => Object.keys(group.dependencies)),
      ...(files.length === 0 ? pipfile : []),
      ...tools,
    ]),
  ];
  if (words.length === 0) return [];
  return [...(groups.length > 0 ? ["pip install 'pip>=25.1'"] : []), `pip install ${words.map(shellWord).join(" ")}`];
}

async function extrasOf({ read }: ProjectFiles, pyproject: Pyproject): Promise<string[]> {
  if (pyproject.project) return Object.keys(pyproject.project["optional-dependencies"]);
  // setup.py cannot be run here. pip only warns about an extra that turns out not to exist.
  const listed = `${await read("setup.py")}\n${await read("setup.cfg")}`.split("extras_require").slice(1).join("\n");
  return [...new Set([...listed.matchAll(/(?:["']|^)(\w+)["']?\s*[:=]/gm)].map(([, name = ""]) => name))];
}
