import { type Assign, dotted, type Node } from "../syntax/tree";
import { memberOf, through } from "./members";
import { cellOf, type Run, read, siteOf, type VariableScope, write } from "./run";
import { type CodePlace, merged, none, plain, recordOf, unknown, type Value, withTaints } from "./value";

export function assign(run: Run, node: Assign, scope: VariableScope): Value {
  const { target, mode, at } = node;
  if (mode === "import" && target.kind === "name") {
    scope.cells.set(target.name, { value: unknown, pending: () => run.evaluate(node.value, scope) });
    return unknown;
  }
  const place = { path: scope.file.path, at };
  const value = withTaints(run.evaluate(node.value, scope), (taint) => through(taint, place));
  if (target.kind === "name" || target.kind === "member") {
    const owner = target.kind === "member" ? (run.evaluate(target.object, scope).name ?? "?") : "";
    const written = dotted(target);
    const name = owner ? owner + written.slice(written.lastIndexOf(".")) : written;
    run.watch({ kind: "set", name, written, value, ...siteOf(run, scope, at) });
  }
  bind(run, target, value, scope, place, mode !== "set");
  if (target.kind === "list" && value.name === "<state>") linkSetter(target.parts, scope);
  return value;
}

/** Gives a name, a member or a pattern its value. */
export function bind(
  run: Run,
  target: Node,
  value: Value,
  scope: VariableScope,
  place: CodePlace,
  declares: boolean,
): void {
  if (target.kind === "name") {
    const cell = (declares ? scope.cells.get(target.name) : cellOf(scope, target.name)) ?? { value: none };
    if (declares || !cellOf(scope, target.name)) scope.cells.set(target.name, cell);
    write(run, cell, value);
  } else if (target.kind === "record") {
    for (const [key, part] of target.fields) {
      const field = key === null ? value : memberOf(value, key, place);
      if (key && value.name?.endsWith(".env"))
        run.watch({
          kind: "read",
          name: `${value.name}.${key}`,
          written: key,
          value: field,
          ...siteOf(run, scope, place.at),
        });
      bind(run, part, field, scope, place, declares);
    }
  } else if (target.kind === "list") {
    for (const [index, part] of target.parts.entries())
      bind(run, part, memberOf(value, String(index), place), scope, place, declares);
  } else if (target.kind === "member") {
    const key = target.key.kind === "text" ? target.key.value : "[]";
    const added = key === "[]" ? run.evaluate(target.key, scope) : plain;
    update(run, target.object, scope, place, (object) => {
      const keys = object.keys && merged([object.keys, added]);
      const field = key === "[]" ? merged([object.fields?.get(key) ?? none, value]) : value;
      return { ...object, ...recordOf(new Map(object.fields).set(key, field), object.taints), keys, isFixed: false };
    });
  }
}

/** Changes what a variable, or a member of one, holds. */
export function update(
  run: Run,
  holder: Node,
  scope: VariableScope,
  place: CodePlace,
  change: (old: Value) => Value,
): void {
  if (holder.kind === "member") bind(run, holder, change(run.evaluate(holder, scope)), scope, place, false);
  const cell = holder.kind === "name" && cellOf(scope, holder.name);
  if (cell) write(run, cell, change(read(cell)));
}

/** React's `const [value, setValue] = useState()`. */
function linkSetter([state, setter]: Node[], scope: VariableScope): void {
  if (state?.kind === "name" && setter?.kind === "name")
    scope.cells.set(setter.name, { value: { taints: [], fills: cellOf(scope, state.name) } });
}
