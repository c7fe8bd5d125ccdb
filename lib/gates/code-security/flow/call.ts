import { neverReturns, throwsUnlessSafe } from "../catalogue/cleaners";
import { type CallNode, dotted } from "../syntax/tree";
import { update } from "./bind";
import { both, checksOn } from "./checks";
import { construct, invoke } from "./invoke";
import { type LibraryCall, libraryResult } from "./library";
import { plainName, through } from "./members";
import { moduleMember } from "./modules";
import { registerRoutes } from "./routes";
import { type Run, siteOf, type VariableScope, write } from "./run";
import { formOf } from "./schemas";
import { listOf, merged, none, recordOf, unknown, type Value, withTaints } from "./value";

export function evaluateCall(run: Run, node: CallNode, scope: VariableScope): Value {
  const place = { path: scope.file.path, at: node.at };
  const { receiver, method, callee } = calleeOf(run, node, scope);
  const all = node.args.map((arg) => run.evaluate(arg, scope));
  const last = all.at(-1);
  const options = last?.fields && !last.isList ? last : unknown;
  const args = node.hasKeywords ? all.slice(0, -1) : all;
  const keywords = node.hasKeywords ? options : unknown;
  const written = dotted(node.callee);

  if (callee.fills) {
    write(run, callee.fills, merged([callee.fills.value, args[0] ?? none]));
    return none;
  }
  if (node.isNew && callee.closures?.[0]) return construct(run, callee.closures[0], args);
  if (callee.closures) {
    const passed = args.map((arg) => withTaints(arg, (taint) => through(taint, place)));
    return invoke(run, callee.closures, passed, keywords);
  }
  const name = callee.name ?? "?";
  run.watch({ kind: "call", name, written, args, receiver, options, ...siteOf(run, scope, node.at) });
  if (/^<class>[^(]*(Form|Serializer)$/.test(name)) return formOf(callee, args, keywords, place);
  if (name.startsWith("<class>") && !name.includes("(") && callee.fields)
    return instanceOf(run, callee, args, keywords);

  const call: LibraryCall = { name, written, method, receiver, args, keywords, place };
  const routed = registerRoutes(call);
  if (routed) return routed;
  if (
    node.callee.kind === "member" &&
    /^(push|unshift|append|extend|add|insert|update)$/.test(method) &&
    receiver.fields
  )
    update(run, node.callee.object, scope, place, (old) => grown(old, args));
  const result = libraryResult(run, call);
  const proved = throwsUnlessSafe.find(({ name: pattern }) => pattern.test(name));
  if (proved) run.checks = both(run.checks, checksOn(proved.on ? receiver : (args[0] ?? unknown), proved.marks));
  if (neverReturns.test(name)) run.hasLeft = true;
  return result;
}

function calleeOf(
  run: Run,
  { callee }: CallNode,
  scope: VariableScope,
): { receiver: Value; method: string; callee: Value } {
  if (callee.kind !== "member" || callee.key.kind !== "text" || callee.object.kind === "import") {
    const value = run.evaluate(callee, scope);
    return { receiver: unknown, method: "", callee: value };
  }
  const [receiver, method] = [run.evaluate(callee.object, scope), callee.key.value];
  const own = moduleMember(run, receiver, method) ?? receiver.fields?.get(method);
  if (own && (own.closures || own.name)) return { receiver, method, callee: own };
  return { receiver, method, callee: { name: plainName(`${receiver.name ?? "?"}.${method}`), taints: [] } };
}

function instanceOf(run: Run, type: Value, args: Value[], keywords: Value): Value {
  const maker = (type.fields?.get("constructor") ?? type.fields?.get("__init__"))?.closures;
  if (maker) invoke(run, maker, args, keywords);
  const made = maker?.[0]?.self?.value ?? type;
  const fields = new Map([...(made.fields ?? []), ...(maker ? [] : (keywords.fields ?? []))]);
  return { ...recordOf(fields, maker ? [] : args.flatMap(({ taints }) => taints)), name: `${type.name}()` };
}

function grown(holder: Value, added: Value[]): Value {
  if (holder.isList) return listOf([...(holder.fields?.values() ?? []), ...added]);
  const fields = new Map([holder, ...added].flatMap((each) => [...(each.fields ?? [])]));
  return { ...holder, ...recordOf(fields, holder.taints) };
}
