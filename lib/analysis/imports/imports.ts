import type { Code } from "../code/code";
import type { SourceFile } from "../code/source-file";
import { pythonImports } from "./python-imports";
import { rememberByContent, rememberWithin } from "./remember";
import { resolvePython } from "./resolve-python";
import { resolveScript } from "./resolve-script";
import { scriptImports } from "./script-imports";
import type { Import, ResolvedImport } from "./types";

export type { Import, ResolvedImport };

/** What a file of JavaScript, TypeScript or Python, or a page's scripts, import by a fixed name. Reads no other file. */
export function listImports(file: SourceFile): Import[] {
  const imports = importsIn(file);
  return /\.(d\.[cm]?ts|pyi)$/i.test(file.path) ? imports.map((each) => ({ ...each, when: "types" })) : imports;
}

/** A file's imports, each with the file that it leads to in that version. Empty for a file that cannot be read. */
export const linksOf = rememberWithin(async (code: Code, from: string): Promise<ResolvedImport[]> => {
  const file = await code.file(from);
  if (!file) return [];
  if (file.language === "python") return listImports(file).flatMap((each) => resolvePython(code, from, each));
  return Promise.all(
    listImports(file).map(async (each) => ({ ...each, from, to: await resolveScript(code, from, each.specifier) })),
  );
});

/** `@scope/name/part` gives `@scope/name`. */
export function packageNameOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

const importsIn = rememberByContent((file): Import[] => {
  if (!file.language || !/import|require|from/.test(file.text)) return [];
  return file.language === "python" ? pythonImports(file) : scriptImports(file);
});
