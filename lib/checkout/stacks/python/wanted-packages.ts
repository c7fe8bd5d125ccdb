import { z } from "zod";
import { type ProjectFiles, readAll } from "../project-files";
import { type Pyproject, poetrySchema, readPipfile } from "./pyproject";

/** Extras, groups and requirement files that hold what the checks need. */
export const forChecks = /^(dev(el|elop|elopment)?|tests?|testing|lint(ing)?|typing|types|mypy)$/;

const poetryEntry = z
  .object({ extras: z.array(z.string()).catch([]), optional: z.boolean().catch(false) })
  .catch({ extras: [], optional: false });

/** What to ask pip or uv for, word by word, and the steps after that which an app can do without. */
export async function wantedPackages(
  project: ProjectFiles,
  pyproject: Pyproject,
  lists: string[],
  tools: string[],
): Promise<{ words: string[]; optional: string[] }> {
  const extras = (await extrasOf(project, pyproject)).filter((name) => forChecks.test(name));
  const groups = Object.keys(pyproject["dependency-groups"]).filter((name) => forChecks.test(name));
  const poetry = poetrySchema.safeParse(pyproject.tool.poetry).data;
  const isBuilt = project.has("setup.py") || pyproject["build-system"] !== undefined;
  // Poetry gives every new project a build system, whether or not there is a package to build.
  const mayBePackage = poetry !== undefined && isBuilt && poetry["package-mode"];

  // Installed as a link to the working copy, so that tests import the code as it is now.
  const own =
    isBuilt && !poetry
      ? ["-e", extras.length > 0 ? `.[${extras.join(",")}]` : "."]
      : [
          ...(pyproject.project?.dependencies ?? []),
          ...extras.flatMap((name) => pyproject.project?.["optional-dependencies"][name] ?? []).map(String),
        ];
  const poetryGroups = Object.entries(poetry?.group ?? {}).filter(([name]) => forChecks.test(name));
  const poetryTables = [
    poetry?.dependencies,
    poetry?.["dev-dependencies"],
    ...poetryGroups.map(([, group]) => group.dependencies),
  ];
  const uvDev = z.object({ "dev-dependencies": z.array(z.string()) }).safeParse(pyproject.tool.uv).data;
  const words = [
    ...(await readAll(project, lists)).flatMap((text, index) => listWords(lists[index] ?? "", text)),
    ...own,
    ...groups.flatMap((name) => ["--group", name]),
    ...new Set([
      ...poetryTables.flatMap((table) => Object.entries(table ?? {})).flatMap(poetryRequirement),
      ...(uvDev?.["dev-dependencies"] ?? []),
      ...(lists.length === 0 ? readPipfile(await project.read("Pipfile")) : []),
      ...tools,
    ]),
  ];
  return { words, optional: mayBePackage ? ["pip install --no-deps -e ."] : [] };
}

/** Neither pip nor uv can read a list saved in an old Windows encoding, so its entries are passed one by one. */
function listWords(file: string, text: string): string[] {
  if (!text.includes("\uFFFD")) return ["-r", file];
  const entries = text.split("\n").map((line) => line.replace(/(^|\s)#.*/s, "").trim());
  return entries.filter(Boolean).flatMap((entry) => (entry.startsWith("-") ? entry.split(/\s+/) : [entry]));
}

/** Its version comes from the lockfile. */
function poetryRequirement([name, entry]: [string, unknown]): string[] {
  const { extras, optional } = poetryEntry.parse(entry);
  return name === "python" || optional ? [] : [extras.length > 0 ? `${name}[${extras.join(",")}]` : name];
}

async function extrasOf({ read }: ProjectFiles, pyproject: Pyproject): Promise<string[]> {
  if (pyproject.project) return Object.keys(pyproject.project["optional-dependencies"]);
  // setup.py cannot be run here. pip only warns about an extra that turns out not to exist.
  const listed = `${await read("setup.py")}\n${await read("setup.cfg")}`.split("extras_require").slice(1).join("\n");
  return [...new Set([...listed.matchAll(/(?:["']|^)(\w+)["']?\s*[:=]/gm)].map(([, name = ""]) => name))];
}
