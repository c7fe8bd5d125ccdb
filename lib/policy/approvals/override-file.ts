import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Problem, type Result } from "../../domain/problem";
import { inHome } from "../../store/paths";
import { decodeByMark } from "../../wording/decode-text";
import { type ParsedOverrides, parseOverrides } from "../parse-overrides";
import type { Override } from "../policy";

export const projectOverridesPath = ".wheelhouse/config.local.yml";

/** With a problem, `overrides` holds the entries that could still be read. A missing file is an empty one. */
export type OverrideFile = { overrides: Override[]; problem: Problem | null; document: ParsedOverrides["document"] };

/** Null means the file for all projects. */
export function overrideFileOf(projectFolder: string | null): string {
  return projectFolder === null ? inHome("overrides.yml") : path.join(projectFolder, projectOverridesPath);
}

const meanwhile = "Until then, its strict rules still hold and its loose ones do not.";

export async function readOverrideFile(file: string): Promise<OverrideFile> {
  const text = await readText(file);
  const { overrides, fault, document } = parseOverrides(text.ok ? text.value : "");
  if (!text.ok) return { overrides, document, problem: text.problem };
  const problem = fault && {
    cause: `We could not read line ${fault.line} of the rules in ${file}. ${fault.cause}`,
    next: `Fix that line, or have us write the file afresh on the Rules page. ${meanwhile}`,
    details: fault.details,
  };
  return { overrides, document, problem };
}

async function readText(file: string): Promise<Result<string>> {
  const next = `Fix the file, or have us write it afresh on the Rules page. ${meanwhile}`;
  try {
    const found = await stat(file);
    if (!found.isFile()) return fail(`The rules in ${file} are not a plain file.`, next);
    if (found.size > limits.overrideBytes)
      return fail(`The rules in ${file} are over the limit of ${limits.overrideBytes / 1000} KB.`, next);
    return ok(decodeByMark(await readFile(file)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return ok("");
    return fail(`We could not open the rules in ${file}.`, next, { details: String(error) });
  }
}
