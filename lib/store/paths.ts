import path from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";

/** All data lives under one home. */
export function homeFolder(): string {
  return path.resolve(process.env.WHEELHOUSE_HOME || envPaths("wheelhouse", { suffix: "" }).data);
}

export function inHome(...parts: string[]): string {
  return path.join(homeFolder(), ...parts);
}

/** A file that ships with Wheelhouse. Bundles sit as deep as this file (`dist/x/y`), so both find the same root. */
export function inPackage(...parts: string[]): string {
  return path.resolve(fileURLToPath(import.meta.url), "../../..", ...parts);
}
