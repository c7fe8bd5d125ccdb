// Every `program` folder runs inside the services' own sandbox. Their packages are installed on first need, apart from Wheelhouse's.
import path from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @typedef {object} Settings
 * @property {string} token Shows that a request on the control port is the engine's.
 * @property {string[]} programs The `open.mjs` of each service, before those that it builds on.
 * @property {Record<string, string>} installs The folder of each service's packages, by its kind.
 * @property {Record<string, unknown>} own Each service's `programSettings`, by its kind.
 * @property {Record<string, number>} ports Those that the app needs, by name. Zero asks for a free one.
 */

/** @type {Settings} */
export const settings = JSON.parse(process.env.WHEELHOUSE_SERVICES ?? "{}");

/** @param {string} kind */
export function installOf(kind) {
  return settings.installs[kind] ?? "";
}

/** @param {string} folder */
export function packagesIn(folder) {
  return import(pathToFileURL(path.join(folder, "index.mjs")).href);
}
