import { parse } from "jsonc-parser";
import type { Code } from "../code/code";
import { foldersAbove, inFolder } from "./folders";
import { rememberWithin } from "./remember";

export type JsonFields = Record<string, unknown>;

/** A project's settings can hold anything anywhere, so these three take any value. */
export function fieldsOf(value: unknown): JsonFields {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as JsonFields) : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

export function textsOf(value: unknown): string[] {
  return listOf(value).filter((each) => typeof each === "string");
}

/** Comments are allowed. Empty when the file is missing or makes no sense. */
export const readJson = rememberWithin(async (code: Code, file: string): Promise<JsonFields> => {
  const text = (await code.file(file))?.text ?? "";
  try {
    return fieldsOf(parse(text));
  } catch {
    // Nested too deep for the stack.
    return {};
  }
});

export type PackageFields = { folder: string; fields: JsonFields };

/** The nearest `package.json` above a file. */
export async function manifestOf(code: Code, file: string): Promise<PackageFields | null> {
  const folder = foldersAbove(file).find((each) => code.files.has(inFolder(each, "package.json")));
  return folder === undefined ? null : { folder, fields: await readJson(code, inFolder(folder, "package.json")) };
}

export function packagesOf(fields: JsonFields): string[] {
  return Object.keys({ ...fieldsOf(fields.dependencies), ...fieldsOf(fields.devDependencies) });
}

/** `main` alone says nothing: `npm init` writes it for every app. */
export function isLibrary({ fields }: PackageFields): boolean {
  return ["exports", "types", "typings", "module", "files"].some((key) => key in fields);
}
