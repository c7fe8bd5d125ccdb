import { existsSync } from "node:fs";
import path from "node:path";
import { isWithin } from "../is-within";
import { searchFolders } from "./find-programs";
import { findPython } from "./find-python";
import { pinnedInstallation } from "./pinned-installation";

/** The programs that a project's commands may use: their `PATH`, and the folders that must be readable. */
export type Toolchain = { path: string[]; folders: string[] };

const systemFolders = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store", "/snap"];
const systemPath = ["/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin"];

// Not all of /etc: it also holds passwords, private keys and package managers' credentials.
const systemSettings =
  `alternatives ca-certificates chromium chromium.d crypto-policies debian_version fonts group hosts
  ld.so.cache ld.so.conf ld.so.conf.d localtime mime.types nsswitch.conf os-release passwd pki/ca-trust pki/tls/certs
  pki/tls/cert.pem protocols services ssl/cert.pem ssl/certs ssl/openssl.cnf timezone`
    .split(/\s+/)
    .map((name) => `/etc/${name}`);

// Never a whole prefix: for a program in ~/.local/bin, that would include ~/.local/share.
const installationParts = ["bin", "lib", "lib64", "libexec", "include", "ssl", "opt", "Cellar", "pyvenv.cfg"];

/** Version managers' shims need the owner's home, so we go to the programs behind them. */
export async function findToolchain(projectFolder: string): Promise<Toolchain> {
  const python = await findPython();
  const prefixes = [
    pinnedInstallation(prefixOf(process.execPath), projectFolder, [".nvmrc", ".node-version"]),
    ...(python ? [pinnedInstallation(python.prefix, projectFolder, [".python-version"])] : []),
    prefixOf(process.execPath),
  ].flatMap(withHomebrew);
  const folders = [
    ...systemFolders,
    ...systemSettings,
    process.execPath,
    ...prefixes.flatMap((prefix) => installationParts.map((part) => path.join(prefix, part))),
  ];
  const inherited = searchFolders();
  const bins = prefixes.map((prefix) => path.join(prefix, "bin"));
  const candidates = [
    // A shared folder such as /usr/bin goes last, or its Python would shadow the one that the owner chose.
    ...bins.filter((bin) => !systemPath.includes(bin)),
    ...inherited.filter((entry) => !entry.includes("node_modules") && folders.some((root) => isWithin(root, entry))),
    ...systemPath,
    path.dirname(process.execPath),
  ];
  return { path: [...new Set(candidates)].filter((entry) => existsSync(entry)), folders };
}

function prefixOf(program: string): string {
  return path.dirname(path.dirname(program));
}

/** Homebrew's programs load their libraries from its other packages. */
function withHomebrew(prefix: string): string[] {
  const homebrew = /^(.+)\/Cellar\//.exec(prefix)?.[1];
  return homebrew ? [prefix, homebrew] : [prefix];
}
