import type { Code } from "../../analysis/code/code";
import { foldersAbove, inFolder, pathFrom } from "../../analysis/imports/folders";
import type { Unused } from "./types";

/** In a package that is built for others, a public name may be there for them. */
export async function settlePython(code: Code, suspects: Unused[]): Promise<Unused[]> {
  const settled: Unused[] = [];
  for (const suspect of suspects) {
    const { kind, file, name } = suspect;
    const home = kind === "package" ? null : await libraryFolderOf(code, file);
    const isPrivate =
      (kind === "export" && name.startsWith("_")) || /(^|\/)_(?!_)/.test(pathFrom(home ?? "", file) ?? "");
    if (home === null || (isPrivate && (kind === "file" || name.startsWith("_")))) settled.push(suspect);
    else if (!file.endsWith("__init__.py"))
      settled.push({ doubtDetail: "Users of this library may import it.", ...suspect });
  }
  return settled;
}

async function libraryFolderOf(code: Code, file: string): Promise<string | null> {
  for (const folder of foldersAbove(file)) {
    const text = (await code.file(inFolder(folder, "pyproject.toml")))?.text ?? "";
    const isBuilt = /^\[build-system\]/m.test(text) && !/^package-mode ?= ?false/m.test(text);
    if (isBuilt || code.files.has(inFolder(folder, "setup.py"))) return folder;
  }
  return null;
}
