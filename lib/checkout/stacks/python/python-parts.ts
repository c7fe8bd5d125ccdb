import { type DraftPart, nothingKnown } from "../draft";
import { foldersWith } from "../find-folders";
import { pythonApps } from "../known";
import { readManifest } from "../node/manifest";
import { inFolder, type ProjectFiles } from "../project-files";
import { replitCommands } from "../read-replit";
import { firstToRecognise } from "../stack";
import { pythonCommands } from "./commands";
import { declaringFiles, pythonManager } from "./install";
import { candidateModules } from "./read-app";

export async function pythonParts(project: ProjectFiles): Promise<DraftPart[]> {
  const marked = foldersWith(project, /^(requirements\.txt|pyproject\.toml|setup\.py|Pipfile|manage\.py)$/);
  const folders = [...new Set(["", ...marked])].filter(
    (folder) => folder === "" || isProject(inFolder(project, folder)),
  );
  const drafts: DraftPart[] = [];
  for (const folder of folders) {
    const files = inFolder(project, folder, folders);
    const isDeclared = declaringFiles(files).length > 0;
    if (!isDeclared && !files.paths.some((file) => file.endsWith(".py"))) continue;
    const scripts = Object.values(readManifest(await files.read("package.json"))?.scripts ?? {});
    const makersCommands = [...(await replitCommands(files)), ...scripts];
    const app = await firstToRecognise(pythonApps, { files, modules: await candidateModules(files), makersCommands });
    if (!app && !isDeclared && !files.paths.some((file) => /^((src|app|tests?)\/)?[^/]+\.py$/.test(file))) continue;

    const needs = app?.needs ?? [];
    const usesGunicorn = app?.start?.kind === "server" && /\bgunicorn\b/.test(app.start.command);
    // All parts share one environment, so the list in a folder above may cover this one.
    const isCovered = !isDeclared && drafts.some(({ commands }) => commands.install);
    const commands = await pythonCommands(files, isCovered ? [] : [...needs, ...(usesGunicorn ? ["gunicorn"] : [])]);
    const packageManager = pythonManager(files);
    drafts.push({
      ...nothingKnown,
      folder,
      files,
      stack: "python",
      language: "python",
      description: "a Python project",
      packageManager,
      commands,
      ...app,
    });
  }
  return drafts;
}

/** A package's own module may be called setup.py or manage.py. */
function isProject({ has, paths }: ProjectFiles): boolean {
  return (
    paths.some((file) => file.endsWith(".py")) &&
    (!has("__init__.py") || has("requirements.txt") || has("pyproject.toml"))
  );
}
