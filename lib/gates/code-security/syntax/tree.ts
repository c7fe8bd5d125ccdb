import type { SgNode } from "@ast-grep/napi";

/** What both languages are boiled down to, so that one engine can follow input through either. */
export type Node =
  | { kind: "text" | "literal" | "pattern"; value: string }
  | { kind: "name"; name: string }
  | { kind: "import"; from: string }
  | { kind: "member"; object: Node; key: Node; at: SgNode }
  | CallNode
  | { kind: "join" | "list" | "block"; parts: Node[] }
  /** A null key is a spread, or a key that is worked out. */
  | { kind: "record"; fields: RecordField[]; at: SgNode }
  | { kind: "not"; value: Node }
  | { kind: "and" | "or"; left: Node; right: Node }
  | { kind: "equals"; left: Node; right: Node; at: SgNode }
  /** The first arm whose test holds is taken. An arm with no test may be taken whatever came before. */
  | { kind: "choice"; arms: Arm[] }
  | { kind: "loop"; target: Node; over: Node; body: Node; at: SgNode }
  | Assign
  | { kind: "return"; value: Node; at: SgNode }
  | { kind: "leave" }
  | Func
  | { kind: "class"; bases: Node[]; members: [name: string, value: Node][] }
  | { kind: "too-deep" };

export type RecordField = [key: string | null, value: Node];
export type Arm = { test?: Node; body: Node };

/** Python's keyword arguments are one record, which comes last. */
export type CallNode = { kind: "call"; callee: Node; args: Node[]; hasKeywords?: boolean; isNew?: boolean; at: SgNode };

/** An import is worked out only once its name is used. A function is `hoisted` to the top of its block. */
export type Assign = {
  kind: "assign";
  target: Node;
  value: Node;
  mode: "set" | "declare" | "import" | "hoisted";
  at: SgNode;
};

/** `written` is all of it as it stands in the source, with type, default and decorators. */
export type Param = { target: Node; name: string; type: string; written: string; isRest: boolean; fallback?: Node };

export type Func = {
  kind: "function";
  name: string;
  params: Param[];
  decorators: Node[];
  body: () => Node;
  at: SgNode;
};

export const nothing: Node = { kind: "literal", value: "null" };

/** A script's exports are the fields of this variable. */
export const exported = "<exports>";

export const text = (value: string): Node => ({ kind: "text", value });
export const named = (name: string): Node => ({ kind: "name", name });
export const block = (parts: Node[]): Node => ({ kind: "block", parts });
export const not = (value: Node): Node => ({ kind: "not", value });
export const call = (callee: Node, args: Node[], at: SgNode): CallNode => ({ kind: "call", callee, args, at });
export const member = (object: Node, key: string, at: SgNode): Node => ({ kind: "member", object, key: text(key), at });

export function assign(target: Node, value: Node, mode: Assign["mode"], at: SgNode): Node {
  return { kind: "assign", target, value, mode, at };
}

/** Its parts are run, and nothing of them comes out. */
export function opaque(parts: Node[]): Node {
  return block([...parts, { kind: "literal", value: "1" }]);
}

/** `a.b.c` as it is written, less the arguments of calls. */
export function dotted(node: Node, depth = 0): string {
  if (node.kind === "name") return node.name;
  if (depth > 6) return "";
  if (node.kind === "call") return dotted(node.callee, depth + 1);
  if (node.kind !== "member") return "";
  return `${dotted(node.object, depth + 1)}.${node.key.kind === "text" ? node.key.value : ""}`;
}
