import path from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";

/** All data lives under one home. */
export function homeFolder(): string {
  return path.resolve(process.env.WHEELHOUSE_HOME || envPaths("wheelhouse", { suffix: "" }).data);
}

/** Has the whole process take another folder for its home meanwhile, so it is only for a command that does nothing else. */
export async function withHome<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  const own = homeFolder();
  process.env.WHEELHOUSE_HOME = folder;
  return work().finally(() => {
    process.env.WHEELHOUSE_HOME = own;
  });
}

export function inHome(...parts: string[]): string {
  return path.join(homeFolder(), ...parts);
}

// Bundles sit as deep as this file (`dist/x/y`), so both find the same root. The dashboard's pages know only where they were
// built, so they take it from their server's bundle, which loads first.
const shared = globalThis as { wheelhousePackage?: string };
shared.wheelhousePackage ??= path.resolve(fileURLToPath(import.meta.url), "../../..");
const packageFolder = shared.wheelhousePackage;

/** A file that ships with Wheelhouse. */
export function inPackage(...parts: string[]): string {
  return path.resolve(packageFolder, ...parts);
}
