import path from "node:path";
import picomatch from "picomatch";
import semver from "semver";
import type { Code } from "../../../analysis/code/code";
import type { SourceFile } from "../../../analysis/code/source-file";
import type { LeftOut } from "../../../domain/gates/verdict";
import { lockfileNames } from "./lockfiles";
import type { Declared, InstallManifest, NamedRegistry } from "./manifest";
import { type OwnScript, ownScriptsOf } from "./own-scripts";
import { readPackageJson, readPnpmWorkspace } from "./package-json";
import { readPipfileToml, readPyprojectToml, readUvToml } from "./pyproject";
import { readRequirements } from "./requirements";
import { readSettingsFile } from "./settings-file";
import { readSetupCfg, readSetupPy } from "./setuptools";

/** All that an install of one version of a project would go by. */
export type InstallInputs = {
  /** Every file that counts, read or not. */
  paths: string[];
  packages: Declared[];
  sources: NamedRegistry[];
  scripts: OwnScript[];
  lockfiles: string[];
  leftOut: LeftOut[];
};

type Reader = (file: SourceFile) => InstallManifest | Promise<InstallManifest>;

const readers: [RegExp, Reader][] = [
  [/(^|\/)package\.json$/, readPackageJson],
  [/(^|\/)pnpm-workspace\.yaml$/, readPnpmWorkspace],
  [/(^|\/)pyproject\.toml$/, readPyprojectToml],
  [/(^|\/)Pipfile$/, readPipfileToml],
  [/(^|\/)uv\.toml$/, readUvToml],
  [/(^|\/)setup\.cfg$/, readSetupCfg],
  [/(^|\/)setup\.py$/, readSetupPy],
  [/(^|\/)(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|pip\.(conf|ini))$/, readSettingsFile],
  [/(^|\/)(requirements([-_./][\w.-]+)?|\w+[-_]requirements)\.txt$/i, readRequirements],
];

/** What lies here is not installed, unless a file that counts names it. */
const aside =
  /(^|\/)(_*(tests?|fixtures?|mocks?|snapshots?)_*|test[-_]?data|specs?|e2e|examples?|samples?|demos?|docs?|notes|templates?|template-[^/]*|starters?|playgrounds?|bench(marks?)?|vendor|third[-_]party|dist|build)\//i;
/** The one place among those that an install looks by itself. */
const testRequirements = /^tests?\/requirements\.txt$/;

export function isInstallFile(file: string): boolean {
  return isLockfile(file) || readers.some(([name]) => name.test(file));
}

export async function readProject(code: Code): Promise<InstallInputs> {
  const candidates = [...code.files.keys()].filter(isInstallFile);
  const manifests = new Map<string, InstallManifest>();
  const [tried, leftOut] = [new Set<string>(), [] as LeftOut[]];
  let counted = candidates.filter((file) => !aside.test(file) || testRequirements.test(file));
  for (let next = counted; next.length > 0; next = counted.filter((file) => !tried.has(file))) {
    const opened = await code.open(next.filter((file) => !isLockfile(file)));
    leftOut.push(...opened.leftOut);
    for (const file of next) tried.add(file);
    for (const file of opened.files) {
      const manifest = await readManifest(file);
      if (manifest) manifests.set(file.path, manifest);
      else leftOut.push({ file: file.path, reason: "unparsed" });
    }
    const all = [...manifests.values()];
    const isLocal = localFolders(all);
    const included = all.flatMap(({ includes }) => includes.map((each) => each.path));
    const reached = candidates.filter(
      (file) => isLocal(path.posix.dirname(file)) && /(package\.json|pyproject\.toml|setup\.\w+)$/.test(file),
    );
    counted = [...new Set([...counted, ...reached, ...included.filter((file) => code.files.has(file))])];
  }
  // A link is not followed, so what it would install is not known.
  const links = counted.filter((file) => code.files.get(file)?.isLink && !leftOut.some((each) => each.file === file));
  const packages = outsidePackages(manifests);
  const declared = new Set(packages.map(({ name }) => name));
  const scripted = await code.open(
    [...manifests.keys()].filter((file) => /(^|\/)(package\.json|setup\.py)$/.test(file)),
  );
  const building = scripted.files.filter(
    ({ path, text }) => !path.endsWith(".py") || /setuptools|distutils/.test(text),
  );
  return {
    paths: counted,
    packages,
    sources: [...manifests.values()].flatMap(({ sources }) => sources),
    scripts: (await Promise.all(building.map((file) => ownScriptsOf(file, code, declared)))).flat(),
    lockfiles: counted.filter(isLockfile),
    leftOut: [...leftOut, ...links.map((file) => ({ file, reason: "unparsed" as const }))],
  };
}

function isLockfile(file: string): boolean {
  return lockfileNames.includes(file.slice(file.lastIndexOf("/") + 1));
}

async function readManifest(file: SourceFile): Promise<InstallManifest | null> {
  try {
    return await (readers.find(([name]) => name.test(file.path))?.[1] ?? readRequirements)(file);
  } catch {
    return null;
  }
}

function localFolders(manifests: InstallManifest[]): (folder: string) => boolean {
  const isMember = workspaceMatcher(manifests);
  const folders = new Set(manifests.flatMap((each) => each.folders));
  return (folder) => folders.has(folder) || isMember(folder);
}

function workspaceMatcher(manifests: InstallManifest[]): (folder: string) => boolean {
  const patterns = manifests.flatMap(({ members }) => members).filter((pattern) => pattern && pattern.length < 200);
  const ignore = patterns.filter((pattern) => pattern.startsWith("!")).flatMap((pattern) => pattern.slice(1) || []);
  const wanted = patterns.filter((pattern) => !pattern.startsWith("!"));
  return picomatch(wanted, { ignore, dot: true, noextglob: true });
}

/** Less those that the project holds itself. */
function outsidePackages(manifests: Map<string, InstallManifest>): Declared[] {
  const all = [...manifests.values()];
  const isMember = workspaceMatcher(all);
  const includes = all.flatMap((each) => each.includes);
  const members = [...manifests].flatMap(([file, { own }]) => (own && isMember(path.posix.dirname(file)) ? [own] : []));
  return [...manifests].flatMap(([file, { packages, own }]) => {
    const uses = includes.filter((each) => each.path === file);
    const onlyLimits = uses.length > 0 && uses.every(({ isLimit }) => isLimit) && !isInstallFile(file);
    // A Python package names itself to draw in its own extras. npm fetches a member whose version does not fit.
    const locals = [...members, ...(own?.ecosystem === "pypi" ? [own] : [])];
    const isLocal = ({ ecosystem, name, range, address }: Declared): boolean =>
      !address &&
      locals.some(
        (each) =>
          each.ecosystem === ecosystem &&
          each.name === name &&
          (ecosystem === "pypi" ||
            /^\*?$/.test(range) ||
            semver.satisfies(each.version, range, { includePrerelease: true })),
      );
    return packages.filter((each) => !isLocal(each)).map((each) => (onlyLimits ? { ...each, isLimit: true } : each));
  });
}
