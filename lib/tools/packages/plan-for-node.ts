import semver from "semver";
import { findPackageManager } from "../../checkout/stacks/node-package-manager";
import type { ProjectFiles } from "../../checkout/stacks/project-files";
import type { Addition, Plan } from "./plan";

const managers = {
  npm: {
    lockfile: "package-lock.json",
    add: "npm install --package-lock --package-lock-only --ignore-scripts",
    flags: { dev: "--save-dev", exact: "--save-exact" },
    install: "npm install",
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
    add: 'YARN_REGISTRY="$npm_config_registry" yarn add --ignore-scripts --ignore-workspace-root-check --modules-folder "$TMPDIR/unvetted"',
    flags: { dev: "--dev", exact: "--exact" },
    install: "yarn install --frozen-lockfile",
  },
  berry: {
    lockfile: "yarn.lock",
    add: "yarn add --mode=update-lockfile",
    flags: { dev: "--dev", exact: "--exact" },
    install: "yarn install --no-immutable",
  },
};

export async function planForNode(project: ProjectFiles, additions: Addition[], dev: boolean): Promise<Plan> {
  const declared = /"packageManager"\s*:\s*"([^"]*)"/.exec(await project.read("package.json"))?.[1] ?? "";
  const found = await findPackageManager(project, declared);
  const kind = found.install.includes("@yarnpkg/") ? "berry" : found.name;
  const { lockfile, add, flags, install } = managers[kind];
  const fetchManager = found.install.split(" && ").slice(0, -1);
  const isExact = additions.every(({ range }) => semver.valid(range));
  const command = [add, ...(dev ? [flags.dev] : []), ...(isExact ? [flags.exact] : []), '"$@"'].join(" ");
  const specs = additions.map(
    ({ name, range, version }) => `${name}@${range && semver.validRange(range) ? range : `^${version}`}`,
  );
  return {
    manifest: "package.json",
    touched: ["package.json", "npm-shrinkwrap.json", "pnpm-workspace.yaml", lockfile],
    passing: project.has(lockfile) || kind === "berry" ? [] : [lockfile],
    record: ["sh", "-c", [...fetchManager, command].join(" && "), "sh", ...specs],
    install: async () => install,
  };
}
