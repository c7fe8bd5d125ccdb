import type { ProjectFiles } from "./project-files";

export type PackageManager = { name: "npm" | "pnpm" | "yarn"; install: string };

/**
 * pnpm and Yarn are fetched as part of the install, into the scratch folder: the owner may not have them, and the
 * lockfile needs a version that can read it.
 */
export async function findPackageManager(project: ProjectFiles, declared: string): Promise<PackageManager> {
  const [, named, version] = /^(npm|pnpm|yarn)@(\d+\.\d+\.\d+(?:-[\w.]+)?)/.exec(declared) ?? [];
  const npmLock = project.has("package-lock.json") || project.has("npm-shrinkwrap.json");
  if (named === "pnpm" || (!named && (project.has("pnpm-lock.yaml") || project.has("pnpm-workspace.yaml")))) {
    return pnpm(await project.read("pnpm-lock.yaml"), version);
  }
  if (named === "yarn" || (!named && !npmLock && project.has("yarn.lock"))) {
    return yarn(await project.read("yarn.lock"), version);
  }
  return { name: "npm", install: npmLock ? "npm ci" : "npm install --no-package-lock" };
}

function pnpm(lockfile: string, version: string | undefined): PackageManager {
  const format = /^lockfileVersion: ['"]?(\d+)/.exec(lockfile)?.[1];
  const release = version ?? (format === "5" ? "7" : format === "6" ? "8" : "10");
  const option = lockfile ? "--frozen-lockfile" : "--no-lockfile";
  return { name: "pnpm", install: `npm install --global pnpm@${release} && pnpm install ${option}` };
}

function yarn(lockfile: string, version: string | undefined): PackageManager {
  const format = /^__metadata:\s+version: (\d+)/m.exec(lockfile)?.[1];
  const release = version ?? (format === undefined ? "1" : Number(format) < 8 ? "3" : "4");
  if (/^1(\.|$)/.test(release)) {
    const option = lockfile ? "--frozen-lockfile" : "--no-lockfile";
    return { name: "yarn", install: `npm install --global yarn@${release} && yarn install ${option}` };
  }
  // Newer Yarn cannot run a script without a lockfile, so it is the one case where an install leaves one.
  const option = lockfile ? "--immutable" : "--no-immutable";
  return { name: "yarn", install: `npm install --global @yarnpkg/cli-dist@${release} && yarn install ${option}` };
}
