// This folder runs inside the services' own sandbox. Its packages are installed on first need, apart from Wheelhouse's.
import path from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @typedef {object} Settings
 * @property {string} token Shows that a request on the control port is the engine's.
 * @property {{ postgres: string, supabase?: string }} installs
 * @property {{ postgres: number, supabase?: number, neon?: number }} ports Zero asks for a free one.
 * @property {{ anonKey: string, serviceKey: string, jwtSecret: string }} keys
 * @property {string[]} serviceKeyHashes
 */

/** @type {Settings} */
export const settings = JSON.parse(process.env.WHEELHOUSE_SERVICES ?? "{}");

/** @param {string} folder */
export function packagesIn(folder) {
  return import(pathToFileURL(path.join(folder, "index.mjs")).href);
}
