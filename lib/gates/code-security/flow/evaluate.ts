import { starImports } from "../catalogue/sources";
import { dotted, type Func, type Node } from "../syntax/tree";
import { assign, bind } from "./bind";
import { choose, perhaps } from "./branch";
import { evaluateCall } from "./call";
import { both, checksOn, common, noChecks, settled } from "./checks";
import { equality } from "./guards";
import { fromName, itemOf, loopedOver, memberOf } from "./members";
import { importOf, moduleMember } from "./modules";
import { routeOf } from "./routes";
import { type Closure, cellOf, inside, type Run, read, siteOf, type Variable, type VariableScope } from "./run";
import { fixed, joined, listOf, merged, none, plain, recordOf, type Taint, unknown, type Value } from "./value";

type Of<Kind> = Node & { kind: Kind };

const deepest = 400;
const mostSteps = 1_000_000;

/** Follows one piece of code, showing the rules what happens on the way. */
export function evaluate(run: Run, node: Node, scope: VariableScope): Value {
  if (node.kind === "too-deep" || run.depth > deepest || run.steps > mostSteps) {
    run.cutShort.add(scope.file.path);
    return unknown;
  }
  run.steps += 1;
  run.depth += 1;
  const value = step(run, node, scope);
  run.depth -= 1;
  return node.kind === "name" || node.kind === "member" || node.kind === "call" ? settled(value, run.checks) : value;
}

function step(run: Run, node: Exclude<Node, { kind: "too-deep" }>, scope: VariableScope): Value {
  const value = (each: Node): Value => evaluate(run, each, scope);
  switch (node.kind) {
    case "text":
      return fixed(node.value);
    case "pattern":
      return { ...fixed(node.value), name: "<pattern>" };
    case "literal":
      return node.value === "null" ? none : { ...fixed(node.value), truth: !/^(false|0)$/.test(node.value) };
    case "name":
      return variable(run, node.name, scope);
    case "import":
      return importOf(run, node.from, scope);
    case "member":
      return member(run, node, scope);
    case "call":
      return evaluateCall(run, node, scope);
    case "join":
      return sum(node.parts.map(value));
    case "list":
      return listOf(node.parts.map(value));
    case "record":
      return record(run, node, scope);
    case "block":
      return block(run, node.parts, scope);
    case "not": {
      const { whenTrue, whenFalse, truth } = value(node.value);
      return { taints: [], whenTrue: whenFalse, whenFalse: whenTrue, truth: truth === undefined ? truth : !truth };
    }
    case "and":
    case "or":
      return logic(run, node, scope);
    case "equals": {
      const [left, right] = [value(node.left), value(node.right)];
      run.watch({ kind: "compare", name: "", written: "", sides: [left, right], ...siteOf(run, scope, node.at) });
      return equality(left, right);
    }
    case "choice":
      return choose(run, node.arms, scope);
    case "loop":
      return loop(run, node, scope);
    case "assign":
      return assign(run, node, scope);
    case "return":
      return leave(run, node, scope);
    case "leave":
      run.hasLeft = true;
      return none;
    case "function":
      return { taints: [], truth: true, closures: [closureOf(run, node, scope)] };
    case "class":
      return classOf(run, node, scope);
  }
}

function variable(run: Run, name: string, scope: VariableScope): Value {
  const cell = cellOf(scope, name);
  if (cell) return read(cell);
  const star = cellOf(scope, "*");
  const module = star && read(star);
  const isTheirs = module?.name && Object.hasOwn(starImports, module.name) && starImports[module.name]?.test(name);
  return (
    (module && moduleMember(run, module, name)) ?? { name: isTheirs ? `${module.name}.${name}` : name, taints: [] }
  );
}

function member(run: Run, node: Of<"member">, scope: VariableScope): Value {
  const place = { path: scope.file.path, at: node.at };
  const [object, key] = [evaluate(run, node.object, scope), evaluate(run, node.key, scope)];
  if (node.key.kind !== "text" && !(node.key.kind === "literal" && key.text)) {
    // Looking input up in a table of the author's own is an allow-list.
    const isTable = object.fields && object.taints.length === 0;
    return { ...itemOf(object, place), truth: undefined, whenTrue: isTable ? checksOn(key, ["*"]) : undefined };
  }
  const name = key.text ?? "";
  if (name === "default" && node.object.kind === "import") return object.fields?.get(name) ?? object;
  const written = dotted(node);
  const own = moduleMember(run, object, name);
  const value =
    own?.name && own.taints.length === 0 && !own.fields && !own.module && !own.text
      ? fromName(own.name, place)
      : (own ?? memberOf(object, name, place, written));
  if (value.name) run.watch({ kind: "read", name: value.name, written, value, ...siteOf(run, scope, node.at) });
  return value;
}

function sum(parts: Value[]): Value {
  if (!parts.some(({ isList }) => isList) || parts.some(({ text }) => text)) return joined(parts);
  return listOf(parts.flatMap((part) => (part.isList ? [...(part.fields?.values() ?? [])] : [part])));
}

function record(run: Run, node: Of<"record">, scope: VariableScope): Value {
  const fields = new Map<string, Value>();
  const spread: Taint[] = [];
  const self: Variable = { value: unknown };
  for (const [key, part] of node.fields) {
    const value = part.kind === "function" && part.name ? method(run, part, scope, self) : evaluate(run, part, scope);
    if (key !== null) fields.set(key, value);
    else for (const [name, field] of value.fields ?? []) fields.set(name, field);
    if (key === null) spread.push(...value.taints);
  }
  self.value = { ...recordOf(fields, spread), keys: node.fields.every(([key]) => key !== null) ? plain : undefined };
  run.watch({ kind: "record", name: "", written: "", value: self.value, ...siteOf(run, scope, node.at) });
  return self.value;
}

function block(run: Run, parts: Node[], outer: VariableScope): Value {
  // Only a script's inner blocks have variables of their own, and only a name that is taken needs one.
  const shadows = (part: Node): boolean =>
    part.kind === "assign" &&
    part.mode === "declare" &&
    part.target.kind === "name" &&
    outer.cells.has(part.target.name);
  const scope = outer.file.language !== "python" && outer.parent && parts.some(shadows) ? inside(outer) : outer;
  const isHoisted = (part: Node): boolean =>
    part.kind === "block"
      ? part.parts[0]?.kind === "assign" && isHoisted(part.parts[0])
      : part.kind === "assign" && part.mode === "hoisted";
  for (const part of parts) if (isHoisted(part)) evaluate(run, part, scope);
  let value = none;
  for (const part of parts) {
    if (run.hasLeft) break;
    if (!isHoisted(part)) value = evaluate(run, part, scope);
  }
  return value;
}

function logic(run: Run, node: Of<"and" | "or">, scope: VariableScope): Value {
  const [goesOn, stops] =
    node.kind === "and" ? (["whenTrue", "whenFalse"] as const) : (["whenFalse", "whenTrue"] as const);
  const left = evaluate(run, node.left, scope);
  const right = perhaps(run, left[goesOn], () => evaluate(run, node.right, scope));
  // Where input is missing or empty, there is nothing left of it to fear.
  const shown = (value: Value, side: "whenTrue" | "whenFalse"): Value["whenTrue"] =>
    value[side] ?? (side === "whenFalse" && !value.fields ? checksOn(value, ["*"]) : noChecks);
  return {
    ...(node.kind === "and" ? { ...right, truth: undefined } : merged([left, right])),
    [goesOn]: both(shown(left, goesOn), shown(right, goesOn)),
    [stops]: common([shown(left, stops) ?? noChecks, both(left[goesOn], shown(right, stops))]),
  };
}

function loop(run: Run, node: Of<"loop">, scope: VariableScope): Value {
  const place = { path: scope.file.path, at: node.at };
  bind(run, node.target, loopedOver(evaluate(run, node.over, scope), place), scope, place, true);
  const { checks } = run;
  const value = evaluate(run, node.body, scope);
  if (run.hasLeft) Object.assign(run, { checks, hasLeft: false });
  return value;
}

function leave(run: Run, node: Of<"return">, scope: VariableScope): Value {
  const value = evaluate(run, node.value, scope);
  const frame = run.frames.at(-1);
  frame?.returns.push({ value, checks: run.checks });
  const route = frame?.closure.route;
  if (route) {
    const name = `${route.by} ${route.options.fields?.get("response_class")?.name ?? ""}`;
    run.watch({ kind: "reply", name, written: "return", value, ...siteOf(run, scope, node.at) });
  }
  run.hasLeft = true;
  return none;
}

function closureOf(run: Run, func: Func, scope: VariableScope, self?: Variable): Closure {
  const closure = { func, scope, self, checks: run.checks, route: routeOf(run, func, scope) };
  if (!run.entered.has(func)) run.met.set(func, closure);
  return closure;
}

function method(run: Run, func: Func, scope: VariableScope, self: Variable): Value {
  return { taints: [], closures: [closureOf(run, func, scope, self)] };
}

/** A class and all its instances are one object. */
function classOf(run: Run, node: Of<"class">, scope: VariableScope): Value {
  const self: Variable = { value: unknown };
  const bases = node.bases.map((base) => evaluate(run, base, scope));
  const fields = new Map(bases.flatMap((base) => [...(base.fields ?? [])]));
  for (const [name, part] of node.members)
    fields.set(name, part.kind === "function" ? method(run, part, scope, self) : evaluate(run, part, scope));
  self.value = { ...recordOf(fields), name: `<class>${bases.map(({ name }) => name ?? "").join(",")}` };
  return self.value;
}
