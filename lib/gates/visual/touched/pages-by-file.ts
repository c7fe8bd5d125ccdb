import type { Code } from "../../../analysis/code/code";
import { linksOf } from "../../../analysis/imports/imports";

/** The file itself, and every file of the project that it imports, at any remove. */
export async function filesBehind(code: Code, file: string): Promise<Set<string>> {
  const reached = new Set([file]);
  for (const each of reached)
    for (const { to, when } of await linksOf(code, each)) if (to && when !== "types") reached.add(to);
  return reached;
}

/** Changed file to the pages that show it. */
export type PagesByFile = Map<string, string[]>;

export function addPages(found: PagesByFile, file: string, pages: string[]): void {
  found.set(file, [...(found.get(file) ?? []), ...pages]);
}
