import type { ProjectFiles } from "../project-files";
import type { PackageJson } from "./manifest";

export type PackageManager = {
  name: "npm" | "pnpm" | "yarn" | "bun";
  /** Yarn 2 or later. */
  isBerry: boolean;
  /** Fetches the program into the scratch folder: the owner may not have it, or not a version that reads the lockfile. */
  fetch: string | null;
  /** Keeps to the lockfile as far as that fits package.json, and leaves it as it was. */
  install: string;
  /** The program that runs the scripts. */
  runner: string;
};
type Name = PackageManager["name"];

/** Where they fit equally, the earlier wins: Lovable ships with Bun and v0 with pnpm, and npm's is often left over. */
const lockfiles: [string, Name][] = [
  ["bun.lock", "bun"],
  ["pnpm-lock.yaml", "pnpm"],
  ["npm-shrinkwrap.json", "npm"],
  ["package-lock.json", "npm"],
  ["yarn.lock", "yarn"],
  ["bun.lockb", "bun"],
];

// Unlike --legacy-peer-deps, --force still installs the peers that do not clash.
export const npmInstall = "npm install --no-save --force";

export async function findPackageManager(files: ProjectFiles, manifest: PackageJson | null): Promise<PackageManager> {
  const [, declared, version] =
    /^(npm|pnpm|yarn|bun)@(\d+\.\d+\.\d+(?:-[\w.]+)?)/.exec(manifest?.packageManager ?? "") ?? [];
  const present = lockfiles.filter(([file, name]) => files.has(file) && (!declared || name === declared));
  const weighed = await Promise.all(
    present.map(async ([file, name]) => {
      const text = await files.read(file);
      return { file, name, text, misses: missesOf(file, text, manifest?.packages ?? {}) };
    }),
  );
  const lock = weighed.toSorted((a, b) => a.misses - b.misses)[0];
  const name =
    (declared as Name | undefined) ?? (files.has("pnpm-workspace.yaml") ? "pnpm" : (lock?.name ?? hinted(manifest)));
  const text = lock?.name === name ? lock.text : "";
  const using = (release: string | null, install: string): PackageManager => {
    return { name, isBerry: false, fetch: release && `npm install --global ${release}`, install, runner: name };
  };

  if (name === "npm") {
    if (lacksThisSystem(text)) return using(null, `${npmInstall} --no-package-lock`);
    const usual = "package-lock.json";
    if (lock?.file !== "npm-shrinkwrap.json" || files.has(usual)) return using(null, npmInstall);
    // From version 12, npm reads a lockfile under one name only.
    return using(null, `(cp ${lock.file} ${usual} && trap 'rm -f ${usual}' EXIT && ${npmInstall})`);
  }
  if (name === "bun") {
    const install = "bun install --no-save --backend=copyfile";
    // The download addresses in the binary lockfile cannot be redirected, and may be out of reach.
    return using(`bun@${version ?? 1}`, lock?.file === "bun.lockb" ? `(${install} || ${npmInstall})` : install);
  }
  if (name === "pnpm") {
    const format = /^lockfileVersion: ['"]?(\d+)/.exec(text)?.[1];
    const install = text
      ? keeping(["pnpm-lock.yaml"], "pnpm install --no-frozen-lockfile")
      : "pnpm install --no-lockfile";
    return using(`pnpm@${version ?? (format === "5" ? 7 : format === "6" ? 8 : 10)}`, install);
  }
  const format = /^__metadata:\s+version: (\d+)/m.exec(text)?.[1];
  // A Yarn that writes a newer format takes the lockfile for stale.
  const release = version ?? (format === undefined ? "1" : Number(format) < 8 ? "3" : format === "8" ? "4.9" : "4");
  if (/^1(\.|$)/.test(release)) {
    // Unless told, it downloads from its own host. Later versions refuse to run with this variable set.
    return using(
      `yarn@${release}`,
      'YARN_REGISTRY="$npm_config_registry" yarn install --pure-lockfile --ignore-engines',
    );
  }
  const berry = { ...using(`@yarnpkg/cli-dist@${release}`, "yarn install --no-immutable"), isBerry: true };
  // It also tidies package.json, and brings its own settings up to date.
  const rewritten = ["package.json", "yarn.lock", ".yarnrc.yml"].filter(files.has);
  // It runs no script without a lockfile that fits. So it leaves one where there is none, and npm runs them beside a stale one.
  if (!lock?.misses && !(Number(format) < 6 && !version))
    return { ...berry, install: keeping(rewritten, berry.install) };
  return { ...berry, install: keeping(rewritten, `YARN_NODE_LINKER=node-modules ${berry.install}`), runner: "npm" };
}

/** Puts these files back as they were, however the command ends. */
function keeping(files: string[], command: string): string {
  const list = files.join(" ");
  return `(kept=$(mktemp -d) && cp ${list} "$kept" && trap 'cp -R "$kept/." .' EXIT && ${command})`;
}

/** How many of the packages asked for are not in a lockfile with that range. Bun's binary one shows only names. */
function missesOf(file: string, text: string, packages: Record<string, string>): number {
  const bare = text.replace(/["']/g, "").replace(/:\s+specifier:/g, ":");
  const forms = (name: string, range: string): string[] =>
    file === "bun.lockb" ? [name.slice(0, 8)] : [`${name}: ${range}`, `${name}@${range}`, `${name}@npm:${range}`];
  const missing = Object.entries(packages).filter(
    ([name, range]) => !forms(name, range).some((form) => bare.includes(form)),
  );
  return file === "bun.lockb" ? missing.length + 0.5 : missing.length;
}

/** With no lockfile, the scripts still show what the maker uses. */
function hinted(manifest: PackageJson | null): Name {
  const used = /(?:^|[\s"&])(pnpm|yarn|bun)\s/.exec(Object.values(manifest?.scripts ?? {}).join("\n"))?.[1];
  const linksMembers = Object.values(manifest?.packages ?? {}).some((range) => range.startsWith("workspace:"));
  return (used as Name | undefined) ?? (linksMembers ? "bun" : "npm");
}

/** npm can write a lockfile that lists native packages for the maker's system alone, and then installs none for ours. */
function lacksThisSystem(lockfile: string): boolean {
  const native =
    /"node_modules\/(@rollup\/rollup-|@esbuild\/|@tailwindcss\/oxide-|lightningcss-|@swc\/core-|@rolldown\/binding-)(?:darwin|win32|linux)/g;
  return [...lockfile.matchAll(native)].some(
    ([, family]) => !lockfile.includes(`"node_modules/${family}${process.platform}`),
  );
}
