import path from "node:path";
import semver from "semver";
import { findPackages } from "../../../checkout/stacks/node/find-packages";
import { findPackageManager, npmInstall } from "../../../checkout/stacks/node/package-manager";
import { inFolder, type ProjectFiles, runIn } from "../../../checkout/stacks/project-files";
import type { InstallPlan, VettedPackage } from "./plan";

const managers = {
  npm: {
    lockfile: "package-lock.json",
    add: "npm install --package-lock --package-lock-only --ignore-scripts --force",
    flags: { dev: "--save-dev", exact: "--save-exact" },
    install: npmInstall,
  },
  pnpm: {
    lockfile: "pnpm-lock.yaml",
    add: "pnpm add --lockfile-only --ignore-scripts --ignore-workspace-root-check",
    flags: { dev: "--save-dev", exact: "--save-exact" },
    install: "pnpm install --frozen-lockfile",
  },
  // Yarn 1 cannot write its lockfile alone, so it unpacks to one side. Unless told, it downloads from its own host.
  yarn: {
    lockfile: "yarn.lock",
    add: 'YARN_REGISTRY="$npm_config_registry" yarn add --ignore-scripts --ignore-engines --ignore-workspace-root-check --modules-folder "$TMPDIR/unvetted"',
    flags: { dev: "--dev", exact: "--exact" },
    install: 'YARN_REGISTRY="$npm_config_registry" yarn install --pure-lockfile --ignore-engines',
  },
  bun: {
    lockfile: "bun.lock",
    add: "bun add --lockfile-only --save-text-lockfile --ignore-scripts",
    flags: { dev: "--dev", exact: "--exact" },
    install: "bun install --no-save --backend=copyfile",
  },
  berry: {
    lockfile: "yarn.lock",
    add: "yarn add --mode=update-lockfile",
    flags: { dev: "--dev", exact: "--exact" },
    install: "yarn install --no-immutable",
  },
};

/** `part` is the folder whose package.json gets them. The lockfile is its workspace's. Paths and commands are from the top. */
export async function planForNode(
  project: ProjectFiles,
  additions: VettedPackage[],
  dev: boolean,
  part = "",
): Promise<InstallPlan> {
  const packages = await findPackages(project);
  const root = packages.find(({ folder }) => folder === part)?.root ?? part;
  const files = inFolder(project, root);
  const found = await findPackageManager(files, packages.find(({ folder }) => folder === root)?.manifest ?? null);
  const { lockfile, add, flags, install } = managers[found.isBerry ? "berry" : found.name];
  const isExact = additions.every(({ range }) => semver.valid(range));
  const command = [add, ...(dev ? [flags.dev] : []), ...(isExact ? [flags.exact] : []), '"$@"'].join(" ");
  const specs = additions.map(
    ({ name, range, version }) => `${name}@${range && semver.validRange(range) ? range : `^${version}`}`,
  );
  const manifest = path.posix.join(part, "package.json");
  const atRoot = (file: string): string => path.posix.join(root, file);
  // npm keeps a yarn.lock beside its own up to date, and Bun replaces its binary lockfile.
  const others = ["npm-shrinkwrap.json", "pnpm-workspace.yaml", "yarn.lock", "bun.lockb"];
  const isKept = files.has(lockfile) || found.isBerry || (found.name === "bun" && files.has("bun.lockb"));
  return {
    manifest,
    touched: [...new Set([manifest, ...[...others, lockfile].map(atRoot)])],
    passing: isKept ? [] : [atRoot(lockfile)],
    record: ["sh", "-c", [found.fetch ?? [], runIn(part, command)].flat().join(" && "), "sh", ...specs],
    install: async () => runIn(root, install),
  };
}
