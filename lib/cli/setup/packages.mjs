import { existsSync, readFileSync } from "node:fs";
import { inRoot } from "./root.mjs";
import { runProgram } from "./run-program.mjs";

/** @typedef {Record<string, { version?: string, optional?: boolean }>} PackageList */

/** Compares the lockfile with npm's own record of what it last finished installing. */
export function packagesAreInstalled() {
  const record = inRoot("node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = readPackages(record);
  return Object.entries(readPackages(inRoot("package-lock.json"))).every(
    ([place, { version, optional }]) => place === "" || optional || installed[place]?.version === version,
  );
}

export async function installPackages() {
  // `npm ci` empties node_modules first, from under any Wheelhouse that is running.
  const command = existsSync(inRoot("node_modules")) ? ["install", "--no-save"] : ["ci"];
  // No package needs its install script, and Prisma's would download an engine that we do not use.
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  // Under `npm install --global`, that setting is handed down to us.
  await runProgram("npm", [...command, ...flags, "--global=false", "--location=project"]);
}

/**
 * @param {string} lockfile
 * @returns {PackageList}
 */
function readPackages(lockfile) {
  return JSON.parse(readFileSync(lockfile, "utf8")).packages;
}
