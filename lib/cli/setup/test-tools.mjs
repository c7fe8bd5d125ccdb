import { spawnSync } from "node:child_process";
import { inRoot } from "./root.mjs";
import { runProgram } from "./run-program.mjs";

/** @type {import("./ensure.mjs").Step[]} What the tests need from the computer. `doctor` is the judge of each. */
export const testTools = [
  tool("git", "Install git", () => aptInstall("git")),
  tool("sandbox", "Install bubblewrap", () => aptInstall("bubblewrap")),
  tool("browser", "Install Chrome, Edge or Chromium, or set WHEELHOUSE_BROWSER", installBrowser),
];

/**
 * @param {import("../../domain/computer").Requirement["id"]} id
 * @param {string} instruction
 * @param {() => Promise<void>} install
 * @returns {import("./ensure.mjs").Step}
 */
function tool(id, instruction, install) {
  return {
    name: id,
    notice: `Setting up the ${id} for the tests.`,
    isDone: () => askDoctor(id).present,
    run: async () => {
      await install();
      const { present, sentence, fix, details } = askDoctor(id);
      if (!present) throw new Error([sentence, fix?.sentence, fix?.command, details].filter(Boolean).join("\n"));
    },
    problem: { cause: `The tests need a working ${id}.`, next: `${instruction}, then run them again.` },
  };
}

/**
 * @param {string} id
 * @returns {import("../../domain/computer").Requirement}
 */
function askDoctor(id) {
  const { stdout, stderr } = spawnSync(process.execPath, [inRoot("lib/cli/wheelhouse.mjs"), "doctor", "--json"], {
    encoding: "utf8",
    env: { ...process.env, WHEELHOUSE_HOME: inRoot("dist", "set-up-home") },
  });
  /** @type {{ requirements?: import("../../domain/computer").Requirement[] }} */
  const { requirements } = JSON.parse(stdout || "{}");
  const found = requirements?.find((requirement) => requirement.id === id);
  if (!found) throw new Error(`wheelhouse doctor gave no answer.\n${stdout}${stderr}`);
  return found;
}

async function installBrowser() {
  // Ubuntu's chromium package only points at a snap, so success is for `doctor` to say.
  await aptInstall("chromium").catch(() => undefined);
  await aptInstall("chromium-headless-shell").catch(() => undefined);
  if (askDoctor("browser").present) return;
  const libraries = canUseApt() ? ["--with-deps"] : [];
  await runProgram(process.execPath, [
    "node_modules/playwright/cli.js",
    "install",
    "--no-shell",
    ...libraries,
    "chromium",
  ]);
}

/** @param {string} name */
async function aptInstall(name) {
  if (!canUseApt()) throw new Error(`Installing ${name} here needs apt-get, as root or with sudo and no password.`);
  // One unreachable source fails the update, though the package may come from another.
  await aptGet("update").catch(() => undefined);
  await aptGet("install", "--yes", "--no-install-recommends", name);
}

/** @param {string[]} args */
function aptGet(...args) {
  const command = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=120", ...args];
  return isRoot() ? runProgram("env", command) : runProgram("sudo", ["-n", "env", ...command]);
}

function canUseApt() {
  const trial = isRoot() ? spawnSync("apt-get", ["--version"]) : spawnSync("sudo", ["-n", "apt-get", "--version"]);
  return trial.status === 0;
}

function isRoot() {
  return process.getuid?.() === 0;
}
