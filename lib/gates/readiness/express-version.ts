import type { Code } from "../../analysis/code/code";
import { foldersAbove, inFolder } from "../../analysis/imports/folders";
import { fieldsOf } from "../../analysis/imports/read-settings";
import { jsonOf } from "../../domain/json-of";

/** For each file: whether its routes belong to an Express that leaves a failed `async` handler uncaught. */
export async function filesOnOldExpress(code: Code, files: string[]): Promise<Set<string>> {
  const old = new Set<string>();
  for (const file of files) if (await usesOldExpress(code, file)) old.add(file);
  return old;
}

async function usesOldExpress(code: Code, file: string): Promise<boolean> {
  for (const folder of foldersAbove(file)) {
    const manifest = await code.file(inFolder(folder, "package.json"));
    const { dependencies, devDependencies } = fieldsOf(jsonOf(manifest?.text ?? ""));
    const packages = { ...fieldsOf(devDependencies), ...fieldsOf(dependencies) };
    if (typeof packages.express !== "string") continue;
    const isMended = "express-async-errors" in packages || "express-promise-router" in packages;
    return !isMended && /^[\s^~=v]*[34](\.|$)/.test(packages.express);
  }
  return false;
}
