import type { SgNode } from "@ast-grep/napi";
import type { SourceFile } from "../../../analysis/code/source-file";
import type { ChangeReach } from "../reach/reach";
import type { Func, Node, Param } from "../syntax/tree";
import type { Checks, Value } from "./value";

/** A variable. An import is `pending` until it is first read. */
export type Variable = { value: Value; pending?: () => Value };

export type VariableScope = { cells: Map<string, Variable>; parent: VariableScope | null; file: SourceFile };

export type Closure = {
  func: Func;
  scope: VariableScope;
  checks: Checks;
  /** The object that it is a method of. */
  self?: Variable;
  /** Set once it is seen to answer requests. */
  route?: RouteRegistration;
};

/** `by` names what registered it, such as `flask.Flask().route`. */
export type RouteRegistration = { by: string; address: string; options: Value };

/** What the rules are shown. `name` is where the callee or target came from, and `written` is how it is spelled. */
export type Event = { name: string; written: string; at: SgNode; file: SourceFile; within: SgNode | undefined } & (
  | { kind: "call"; args: Value[]; receiver: Value; options: Value }
  | { kind: "set" | "record" | "read" | "reply"; value: Value }
  | { kind: "compare"; sides: Value[] }
);

export type Frame = { closure: Closure; returns: { value: Value; checks: Checks }[] };

/** The state of one walk through a version of the project. */
export type Run = {
  reach: ChangeReach;
  watch: (event: Event) => void;
  evaluate: (node: Node, scope: VariableScope) => Value;
  modules: Map<string, VariableScope>;
  /** Every function met so far, and those that have had a run of their own. */
  met: Map<Func, Closure>;
  entered: Set<Func>;
  /** By parameter id: whether every call that was seen passed something harmless. */
  harmlessArguments: Map<string, boolean>;
  frames: Frame[];
  checks: Checks;
  /** The path being followed has returned or thrown. */
  hasLeft: boolean;
  /** What the variables held before the branch being followed. */
  journal: Map<Variable, Value> | null;
  depth: number;
  /** Work done since the last entry point. */
  steps: number;
  /** How much of it went on calls that were handed input, and on others. */
  callSteps: { input: number; other: number };
  /** Files that were too deep or too large to follow to the end. */
  cutShort: Set<string>;
};

export function cellOf(scope: VariableScope, name: string): Variable | undefined {
  for (let each: VariableScope | null = scope; each; each = each.parent) {
    const cell = each.cells.get(name);
    if (cell) return cell;
  }
  return undefined;
}

export function read(cell: Variable): Value {
  const { pending } = cell;
  cell.pending = undefined;
  if (pending) cell.value = pending();
  return cell.value;
}

export function write(run: Run, cell: Variable, value: Value): void {
  if (run.journal && !run.journal.has(cell)) run.journal.set(cell, cell.value);
  cell.pending = undefined;
  cell.value = value;
}

export function inside(scope: VariableScope): VariableScope {
  return { cells: new Map(), parent: scope, file: scope.file };
}

/** What every event says of where it happened. */
export function siteOf(run: Run, scope: VariableScope, at: SgNode): Pick<Event, "at" | "file" | "within"> {
  return { at, file: scope.file, within: run.frames.at(-1)?.closure.func.at };
}

/** Python hands a method its object as the first parameter. */
export function paramsOf({ func, self }: Closure): Param[] {
  return self && /^(self|cls)$/.test(func.params[0]?.name ?? "") ? func.params.slice(1) : func.params;
}

export type CallEvent = Event & { kind: "call" };
