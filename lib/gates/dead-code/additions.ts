import type { Change, FileChange } from "../../analysis/code/change";
import type { SourceFile } from "../../analysis/code/source-file";
import { nameOf } from "../../analysis/imports/folders";
import { formerPaths } from "../../analysis/imports/former-paths";
import { isOwnSource } from "../../analysis/imports/own-source";
import { fieldsOf, packagesOf, readJson } from "../../analysis/imports/read-settings";
import { isFoundByConvention, isLoadedUnnamed, isStandAlone } from "./conventions";
import { pythonDefinitions } from "./python-definitions";
import { newRequirements } from "./python-requirements";
import { type Named, scriptExports } from "./script-exports";
import type { Unused } from "./types";

export type Additions = {
  files: SourceFile[];
  names: (Named & { file: SourceFile })[];
  packages: Unused[];
};

/** What the change brought in that something ought to use. What it only moved is old. */
export async function findAdditions(change: Change, changed: FileChange[]): Promise<Additions> {
  const moved = formerPaths(change);
  const code = changed.filter(({ path, after }) => after && !/\.(html?|ejs)$/i.test(path));
  const files = code.flatMap(({ path, before, after }) =>
    after && !before && !moved.has(path) && !isFoundByConvention(path) && !isStandAlone(after) ? after : [],
  );
  const oldNames = new Set(changed.flatMap(({ before }) => (before ? namesIn(before) : [])).map(({ name }) => name));
  const names = code.flatMap(({ after: file }) =>
    file ? namesIn(file).flatMap((named) => (oldNames.has(named.name) ? [] : { ...named, file })) : [],
  );
  return { files, names, packages: [...(await newPackages(change)), ...(await newRequirements(change))] };
}

function namesIn(file: SourceFile): Named[] {
  if (file.language === "python") return pythonDefinitions(file);
  return file.language === "script" && !isFoundByConvention(file.path) ? scriptExports(file) : [];
}

async function newPackages({ before, after, files }: Change): Promise<Unused[]> {
  const lists = files.filter(({ path }) => nameOf(path) === "package.json" && isOwnSource(path));
  const old = before ? await Promise.all(lists.map(({ path }) => readJson(before, path))) : [];
  const known = new Set(old.flatMap(packagesOf));
  const added: Unused[] = [];
  for (const { path: file, after: list } of lists) {
    const fields = await readJson(after, file);
    for (const name of packagesOf(fields).filter((each) => !known.has(each) && !isLoadedUnnamed(each))) {
      const line = (list?.text.split("\n").findIndex((text) => text.includes(`"${name}"`)) ?? 0) + 1;
      const isTool = !(name in fieldsOf(fields.dependencies));
      added.push({
        kind: "package",
        file,
        name,
        line,
        ...(isTool && { doubtDetail: "A development tool may be run by hand." }),
      });
    }
  }
  return added;
}
