import { type ProjectFiles, readAll } from "../../stacks/project-files";

export type SchemaSource = { path: string; text: string };

const notTheApp = /(^|\/)(tests?|__tests__|e2e|examples?|attached_assets|components\/ui)\/|\.(test|spec|min|d)\.\w+$/;

/** The files that match, nearest the top first, and no more than `most`. */
export async function readSources(project: ProjectFiles, pattern: RegExp, most: number): Promise<SchemaSource[]> {
  const depth = (path: string): number => path.split("/").length;
  const paths = project.paths
    .filter((path) => pattern.test(path) && !notTheApp.test(path))
    .sort((a, b) => depth(a) - depth(b) || (a < b ? -1 : 1))
    .slice(0, most);
  const texts = await readAll(project, paths);
  return paths.map((path, index) => ({ path, text: texts[index] ?? "" }));
}

export function mentions(sources: SchemaSource[], pattern: RegExp): boolean {
  return sources.some(({ text }) => pattern.test(text));
}

/** The first group of every match, each once. */
export function findAll(sources: SchemaSource[], pattern: RegExp): string[] {
  return [...new Set(sources.flatMap(({ text }) => [...text.matchAll(pattern)].map((match) => match[1] ?? "")))];
}

/** As a person numbers files: 2 comes before 10. */
export const byNumber = new Intl.Collator("en", { numeric: true }).compare;
