import path from "node:path";
import type { Code } from "../../evidence/code/code";

/** For each file: whether its routes belong to an Express that leaves a failed `async` handler uncaught. */
export async function filesOnOldExpress(code: Code, files: string[]): Promise<Set<string>> {
  const old = new Set<string>();
  for (const file of files) if (await usesOldExpress(code, file)) old.add(file);
  return old;
}

async function usesOldExpress(code: Code, file: string): Promise<boolean> {
  const folders = file.split("/").map((_, depth, names) => names.slice(0, depth).join("/"));
  for (const folder of folders.reverse()) {
    const packages = packagesIn((await code.file(path.posix.join(folder, "package.json")))?.text);
    if (typeof packages.express !== "string") continue;
    const isMended = "express-async-errors" in packages || "express-promise-router" in packages;
    return !isMended && /^[\s^~=v]*[34](\.|$)/.test(packages.express);
  }
  return false;
}

function packagesIn(manifest = "{}"): Record<string, unknown> {
  try {
    const { dependencies, devDependencies } = JSON.parse(manifest);
    return { ...devDependencies, ...dependencies };
  } catch {
    return {};
  }
}
