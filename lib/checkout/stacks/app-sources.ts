import { type ProjectFiles, readAll } from "./project-files";

export type AppSource = { file: string; text: string };

const code = /\.([cm]?[jt]sx?|vue|svelte|astro|py|prisma|html)$/;
const notTheApps =
  /^([^/]+\/)?(examples?|samples?|docs?|attached_assets)\/|(^|\/)(_*(tests?|mocks?)_*|e2e|cypress|supabase\/functions)\/|\.(test|spec|stories|d|min)\.\w+$|(^|\/)(test_[^/]*|[^/]*_test|tests|conftest)\.py$|(^|\/)(playwright|vitest|jest|cypress)[.-][^/]*$/;
/** Anything longer was written by a bundler. */
const mostCharacters = 300_000;

/** The code that runs as the app, without its tests and examples, and without lines that are only a comment. */
export async function appSources(project: ProjectFiles): Promise<AppSource[]> {
  const files = project.paths.filter((file) => code.test(file) && !notTheApps.test(file));
  const texts = await readAll(project, files);
  return files.flatMap((file, index) => {
    const text = texts[index] ?? "";
    return text.length > mostCharacters ? [] : [{ file, text: text.replace(/^[ \t]*(\/\/|#|\/?\* ).*/gm, "") }];
  });
}
