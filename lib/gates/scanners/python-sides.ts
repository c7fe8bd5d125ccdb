import type { Change } from "../../analysis/code/change";
import type { Code } from "../../analysis/code/code";
import type { SourceFile } from "../../analysis/code/source-file";
import type { Sides } from "./scan";

export function isPython(file: string): boolean {
  return file.endsWith(".py");
}

/** All the Python of both versions, for a scanner that follows names from one file to another. */
export async function pythonSides({ before, after }: Change): Promise<Sides> {
  const all = async (code: Code): Promise<SourceFile[]> =>
    (await code.open([...code.files.keys()].filter(isPython))).files;
  return { before: before ? await all(before) : [], after: await all(after) };
}
