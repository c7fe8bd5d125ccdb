import type { SourceFile } from "../../../analysis/code/source-file";
import { libraryName } from "../catalogue/sources";
import { lowerFile } from "../syntax/lower-file";
import { exported } from "../syntax/tree";
import { noChecks } from "./checks";
import { type Run, read, type VariableScope } from "./run";
import { recordOf, unknown, type Value } from "./value";

/** Runs a file's top level, once. */
export function load(run: Run, file: SourceFile): VariableScope {
  const loaded = run.modules.get(file.path);
  if (loaded) return loaded;
  const scope: VariableScope = { cells: new Map([[exported, { value: recordOf(new Map()) }]]), parent: null, file };
  run.modules.set(file.path, scope);
  const { checks, journal, frames, hasLeft, steps, callSteps } = run;
  Object.assign(run, {
    checks: noChecks,
    journal: null,
    frames: [],
    hasLeft: false,
    steps: 0,
    callSteps: { input: 0, other: 0 },
  });
  run.evaluate(lowerFile(file), scope);
  Object.assign(run, { checks, journal, frames, hasLeft, steps, callSteps });
  return scope;
}

export function importOf(run: Run, from: string, { file: importer }: VariableScope): Value {
  const name = libraryName(from);
  if (importer.language === "python") return { name, taints: [], module: { from, importer: importer.path } };
  const file = run.reach.imported(importer.path, from);
  const exports = file?.language === "script" && load(run, file).cells.get(exported);
  return exports ? { name, ...exports.value } : { name, taints: [] };
}

/** A name in a Python module of the project's own, or a module in a package. */
export function moduleMember(run: Run, { module }: Value, key: string): Value | undefined {
  if (!module) return undefined;
  const { from, importer } = module;
  const inner = from.endsWith(".") ? from + key : `${from}.${key}`;
  const file = run.reach.imported(importer, from);
  const cell = file && load(run, file).cells.get(key);
  if (cell && (cell.pending || cell.value !== unknown)) return read(cell);
  return run.reach.imported(importer, inner) && { name: inner, taints: [], module: { from: inner, importer } };
}
