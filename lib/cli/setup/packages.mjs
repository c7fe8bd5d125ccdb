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
 * The network is blamed only where npm itself names it.
 * @param {string} details
 * @returns {import("../../domain/problem").Problem | null}
 */
export function explainFailedInstall(details) {
  if (/^spawn |failed with 12[67]\./.test(details)) {
    return {
      cause: "Wheelhouse could not start npm, which comes with Node.js.",
      next: "Install Node.js again from https://nodejs.org, open a new window, and try again.",
    };
  }
  if (!/\bcode (ENOTFOUND|EAI_AGAIN|ECONN|ENET|EHOST|E\w*TIME(D)?OUT|ERR_SOCKET|E40[37]|E5\d\d|\w*CERT)/.test(details))
    return null;
  return {
    cause: "Wheelhouse could not download the parts that it needs.",
    next: "Check your internet connection and try again.",
  };
}

/**
 * @param {string} lockfile
 * @returns {PackageList}
 */
function readPackages(lockfile) {
  return JSON.parse(readFileSync(lockfile, "utf8")).packages;
}
