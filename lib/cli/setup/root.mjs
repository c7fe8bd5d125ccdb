import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = path.resolve(fileURLToPath(import.meta.url), "../../../..");

/** @param {string[]} parts */
export function inRoot(...parts) {
  return path.join(root, ...parts);
}
