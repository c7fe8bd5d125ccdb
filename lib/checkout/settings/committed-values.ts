import { folderOf } from "../../analysis/imports/folders";
import type { Part } from "../../domain/projects/app-spec";
import type { AppSource } from "../stacks/app-sources";
import { envFileNames, isEnvExample, readEnvFile } from "../stacks/env-files";
import { isAside } from "../stacks/find-folders";
import { inFolder, isBelow, type ProjectFiles } from "../stacks/project-files";
import { publicPrefix } from "./address-names";

export type CommittedValues = {
  /** Names that a .env file gives a value, where the app loads that file. */
  loaded: Set<string>;
  /** Names that an example file lists. */
  listed: Set<string>;
  /** What the examples show, or else a .env file that nothing loads. */
  examples: Map<string, string>;
};

const loadsEnvFile =
  /dotenv|--env-file|loadEnvFile|ConfigModule\.forRoot|env_file|read_env\(|\bdecouple\b|"(next|nuxt|react-scripts|@tanstack\/react-start)":/;

export async function committedValues(
  project: ProjectFiles,
  parts: Part[],
  sources: AppSource[],
): Promise<CommittedValues> {
  const values: CommittedValues = { loaded: new Set(), listed: new Set(), examples: new Map() };
  for (const file of project.paths.filter((each) => !isAside(folderOf(each)))) {
    if (isEnvExample(file)) {
      for (const [name, value] of await readEnvFile(project, file)) {
        values.listed.add(name);
        if (value || !values.examples.has(name)) values.examples.set(name, value);
      }
    } else if (envFileNames.includes(file.slice(file.lastIndexOf("/") + 1))) {
      const folder = folderOf(file);
      const here = parts.filter((part) => part.folder === folder);
      const texts = [
        await inFolder(project, folder).read("package.json"),
        ...sources.filter((each) => isBelow(folder, each.file)).map(({ text }) => text),
      ];
      const loadsAll = texts.some((text) => loadsEnvFile.test(text));
      for (const [name, value] of await readEnvFile(project, file)) {
        if (!value) continue;
        if (loadsAll || (publicPrefix.test(name) && here.length > 0)) values.loaded.add(name);
        else if (!values.examples.get(name)) values.examples.set(name, value);
      }
    }
  }
  return values;
}
