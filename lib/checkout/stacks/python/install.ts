import { type ProjectFiles, readAll, shellWord } from "../project-files";
import type { Pyproject } from "./pyproject";
import { forChecks, wantedPackages } from "./wanted-packages";

// The sandbox sets VIRTUAL_ENV to a folder outside the working copy, and puts it first on the path.
export const makeEnvironment = '(test -x "$VIRTUAL_ENV/bin/pip" || python -m venv "$VIRTUAL_ENV")';
const pins = '"$TMPDIR/pins.txt"';

/** What `pip freeze` on Windows lists, what is part of Python, and what would have to be compiled against Postgres. */
const uninstallable =
  /^(pywin32|pypiwin32|pywinpty|windows-curses|twisted-iocpsupport|pkg[-_]resources|sqlite3|tkinter|os|json|smtplib|hashlib|psycopg2)(?![\w.-])(?!.*;)/gim;

/**
 * Null when there is nothing to install. `tools` are those that the project's other commands run.
 * uv is much quicker, and keeps to the locked versions. pip takes over where the lock is stale, or uv is stricter or absent.
 */
export async function pythonInstall(
  project: ProjectFiles,
  pyproject: Pyproject,
  tools: string[],
): Promise<string | null> {
  const lists: string[] = [];
  for (const file of requirementFiles(project)) if (/^\s*[^#\s]/m.test(await project.read(file))) lists.push(file);
  const { words, optional } = await wantedPackages(project, pyproject, lists, tools);
  if (words.length === 0) return null;

  const listed = [...(await readAll(project, lists)), ...(pyproject.project?.dependencies ?? [])].join("\n");
  const skipped = [...new Set(listed.match(uninstallable)?.map((name) => name.toLowerCase()))];
  const asked = words.map(shellWord).join(" ");
  const pin = pinCommand(project);
  const withUv = [
    "pip install --quiet uv",
    ...(pin ? [`${pin} > ${pins}`] : []),
    ...(skipped.length > 0 ? [`printf '%s\\n' ${skipped.join(" ")} > "$TMPDIR/skip.txt"`] : []),
    [
      "uv pip install",
      ...(pin ? [`-c ${pins}`] : []),
      ...(skipped.length > 0 ? ['--excludes "$TMPDIR/skip.txt"'] : []),
      ...(skipped.includes("psycopg2") ? ["psycopg2-binary"] : []),
      asked,
    ].join(" "),
  ].join(" && ");
  const withPip = `${words.includes("--group") ? "pip install 'pip>=25.1' && " : ""}pip install ${asked}`;
  return [makeEnvironment, `(${withUv} || (${withPip}))`, ...optional.map((step) => `(${step} || true)`)].join(" && ");
}

/** Only the versions are taken from a lockfile. Its addresses may be of a mirror that only its maker can reach. */
function pinCommand({ has }: ProjectFiles): string | null {
  if (has("uv.lock")) return "uv export --quiet --frozen --no-hashes --no-emit-local --all-extras --all-groups";
  if (!has("poetry.lock")) return null;
  // A package that is locked at several versions, for several Pythons, is left free.
  return `awk -F'"' '/^name = /{n=$2} /^version = /{v[n]=$2; c[n]++} END{for(n in v) if(c[n]==1) print n"=="v[n]}' poetry.lock`;
}

export function pythonManager({ has }: ProjectFiles): "uv" | "poetry" | "pip" {
  return has("uv.lock") ? "uv" : has("poetry.lock") ? "poetry" : "pip";
}

export function declaringFiles(project: ProjectFiles): string[] {
  return [...["pyproject.toml", "setup.py", "setup.cfg", "Pipfile"].filter(project.has), ...requirementFiles(project)];
}

export function requirementFiles({ paths }: ProjectFiles): string[] {
  return paths.filter((file) => {
    const match = /^(?:requirements(?:[-_./](\w+))?|(\w+)[-_/]requirements)\.txt$/.exec(file);
    const purpose = match?.[1] ?? match?.[2];
    return match && (!purpose || forChecks.test(purpose) || /^(base|common|local)$/.test(purpose));
  });
}
