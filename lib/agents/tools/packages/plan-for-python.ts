import path from "node:path";
import { parse } from "smol-toml";
import { fieldsOf } from "../../../analysis/imports/read-settings";
import type { WorkingFiles } from "../../../checkout/files/working-files";
import { inFolder, type ProjectFiles, runIn } from "../../../checkout/stacks/project-files";
import { requirementFiles } from "../../../checkout/stacks/python/install";
import { pythonParts } from "../../../checkout/stacks/python/python-parts";
import { withArrayItem, withKey, withRequirementLine } from "./edit-python-manifest";
import type { InstallPlan, VettedPackage } from "./plan";

type Target = { manifest: string; edit: (text: string, addition: VettedPackage) => string };

// Each tool gets an environment of its own, and keeps the versions that are locked already.
const lockers = {
  "uv.lock": 'python -m venv "$HOME/uv" && "$HOME/uv/bin/pip" install uv && "$HOME/uv/bin/uv" lock',
  "poetry.lock":
    'python -m venv "$HOME/poetry" && "$HOME/poetry/bin/pip" install poetry && "$HOME/poetry/bin/poetry" lock',
};

/** Or what to tell the builder. `part` is the folder whose list gets them. */
export async function planForPython(
  files: WorkingFiles,
  whole: ProjectFiles,
  additions: VettedPackage[],
  dev: boolean,
  part = "",
): Promise<InstallPlan | string> {
  const project = inFolder(whole, part);
  const fromTop = (file: string): string => path.posix.join(part, file);
  const [lockfile, lock] = Object.entries(lockers).find(([file]) => project.has(file)) ?? [];
  try {
    const { manifest, edit } = await targetIn(project, dev, lockfile !== undefined);
    const old = await project.read(manifest);
    if (old.includes("--hash="))
      return `Error: ${manifest} pins hashes, which add_package cannot write. Use what is installed.`;
    const text = additions.reduce(edit, old.replaceAll("\r\n", "\n"));
    if (!manifest.endsWith(".txt")) parse(text);
    return {
      manifest: fromTop(manifest),
      touched: [manifest, ...(lockfile ? [lockfile] : [])].map(fromTop),
      passing: [],
      text,
      record: lock ? ["sh", "-c", runIn(part, lock)] : null,
      install: async () => {
        const install = (await pythonParts(await files.asProject())).find((each) => each.folder === part)?.commands
          .install;
        return install ? runIn(part, install) : null;
      },
    };
  } catch {
    return "Error: the project's list of packages is not in a form that add_package can edit. Add the package to it by hand.";
  }
}

/** The file that the project's install goes by. */
async function targetIn(project: ProjectFiles, dev: boolean, isLocked: boolean): Promise<Target> {
  const lists = requirementFiles(project);
  const toml = parse(await project.read("pyproject.toml"));
  const [standard, poetry] = [fieldsOf(toml.project), fieldsOf(fieldsOf(toml.tool).poetry)];
  const mayUsePyproject = isLocked || lists.length === 0 || Array.isArray(standard.dependencies);
  const atLeast = ({ range, version }: VettedPackage): string => range || `>=${version}`;

  const isListedByPoetry = dev ? fieldsOf(toml.tool).poetry : poetry.dependencies && !standard.dependencies;
  if (mayUsePyproject && isListedByPoetry) {
    const heading = dev ? "tool.poetry.group.dev.dependencies" : "tool.poetry.dependencies";
    return { manifest: "pyproject.toml", edit: (text, each) => withKey(text, heading, each, atLeast(each)) };
  }
  if (mayUsePyproject && toml.project && !String(standard.dynamic).split(",").includes("dependencies")) {
    const devHeading = fieldsOf(standard["optional-dependencies"]).dev
      ? "project.optional-dependencies"
      : "dependency-groups";
    const [heading, key] = dev ? [devHeading, "dev"] : ["project", "dependencies"];
    return { manifest: "pyproject.toml", edit: (text, each) => withArrayItem(text, heading, key, each, atLeast(each)) };
  }
  if (project.has("Pipfile") && lists.length === 0)
    return {
      manifest: "Pipfile",
      edit: (text, each) => withKey(text, dev ? "dev-packages" : "packages", each, atLeast(each)),
    };
  const existing = lists.find((file) => (dev ? /dev/ : /^requirements([-_./](base|common))?\.txt$/).test(file));
  const manifest = existing ?? (dev ? "requirements-dev.txt" : "requirements.txt");
  return { manifest, edit: (text, each) => withRequirementLine(text, each, each.range || `==${each.version}`) };
}
