import { namedTests } from "../catalogue/cleaners";
import { both, checksOn } from "./checks";
import type { LibraryCall } from "./library";
import { type Checks, gap, taintsIn, type Value } from "./value";

const hasInput = (value: Value): boolean =>
  taintsIn(value).some(({ origin, marks }) => origin === "input" && !marks.includes("*"));
const holds = (whenTrue?: Checks, whenFalse?: Checks): Value => ({ taints: [], whenTrue, whenFalse });

/** What `a == b` shows. */
export function equality(left: Value, right: Value): Value {
  const [tested, other] = left.isFixed || (hasInput(right) && !hasInput(left)) ? [right, left] : [left, right];
  if (tested.name === "typeof")
    return holds(
      checksOn(tested, other.text === "string" ? ["text"] : other.text === "number" ? ["*"] : []),
      checksOn(tested, other.text === "object" ? ["text"] : []),
    );
  if (tested.whenTrue || tested.whenFalse) {
    // `indexOf(x) === -1`, `match(x) is None` and `isValid(x) === false` turn a test round.
    const isTurned = other.truth === false ? other.text !== "0" : tested.name === "indexOf";
    const turned = isTurned ? holds(tested.whenFalse, tested.whenTrue) : holds(tested.whenTrue, tested.whenFalse);
    if (tested.taints.length === 0) return turned;
  }
  // `basename(x) === x` shows of x whatever is known of the other side.
  if (hasInput(other)) return holds(both(...[left, right].map((side) => checksOn(side, side.taints[0]?.marks ?? []))));
  return holds(checksOn(tested, ["*"]));
}

/** What a call that answers yes or no shows. Null for any other call. */
export function testResult(call: LibraryCall): Value | null {
  const [first] = call.args;
  if (call.name === "typeof" && first) return { name: call.name, taints: first.taints };
  return patternTest(call) ?? partTest(call) ?? namedTest(call);
}

function patternTest({ name, method, receiver, args: [first, second] }: LibraryCall): Value | null {
  if (!first) return null;
  if (/^re\.(match|fullmatch|search)$/.test(name) && second) return matching(first, second, method || name.slice(3));
  if (!/^(test|exec|match|fullmatch|search)$/.test(method)) return null;
  if (receiver.name === "<pattern>" || (receiver.taints.length === 0 && method !== "exec"))
    return matching(receiver, first, method);
  return first.name === "<pattern>" ? matching(first, receiver, "test") : null;
}

/** Whether one thing holds, starts with or ends with another. */
function partTest({ name, method, receiver, args: [first, second] }: LibraryCall): Value | null {
  if (!first) return null;
  if (/^(includes|has|indexOf|hasOwnProperty)$/.test(method)) return { ...contains(receiver, first), name: method };
  if (second && /^Object\.hasOwn$|hasOwnProperty\.call$/.test(name)) return contains(first, second);
  if (/^starts[wW]ith$/.test(method)) return beginning(receiver, first);
  if (/^ends[wW]ith$/.test(method) && receiver.taints.some(({ marks }) => marks.includes("host")))
    return holds(first.text?.startsWith(".") || !first.text ? checksOn(receiver, ["*"]) : undefined);
  return null;
}

function namedTest({ name, receiver, args: [first], keywords }: LibraryCall): Value | null {
  const test = namedTests.find((each) => each.name.test(name));
  if (!test) return null;
  const checks = checksOn(
    test.on === "receiver" ? receiver : (first ?? keywords.fields?.get("url") ?? receiver),
    test.marks,
  );
  return test.when ? holds(checks) : holds(undefined, checks);
}

function contains(holder: Value, item: Value): Value {
  if (holder.taints.length > 0 && item.isFixed) {
    const isHost = holder.taints.some(({ marks }) => marks.includes("host"));
    return holds(undefined, checksOn(holder, /^(\.\.|\/)$/.test(item.text ?? "") && !isHost ? ["path"] : []));
  }
  // `base in path.parents`
  if (hasInput(holder)) return holds(holder.name?.endsWith(".parents") ? checksOn(holder, ["path"]) : undefined);
  return holds(checksOn(item, ["*"]));
}

function beginning(value: Value, start: Value): Value {
  const text = start.text ?? gap;
  const isResolved = value.taints.some(({ marks }) => marks.includes("resolved"));
  if (text === "//") return holds(undefined, checksOn(value, ["one-slash"]));
  if (text.startsWith("..")) return holds(undefined, checksOn(value, isResolved ? ["path"] : []));
  if (isResolved) return holds(checksOn(value, ["path"]));
  if (text === "/") return holds(checksOn(value, ["slash"]));
  const isPlace = /^(https?:\/\/[^/]+\/|\/\w)/.test(text) || (text.startsWith(gap) && !hasInput(start));
  return holds(checksOn(value, isPlace ? ["ssrf", "redirect"] : []));
}

function matching(pattern: Value, value: Value, method: string): Value {
  const found = (result: Value): Value => ({ ...result, taints: result.whenTrue?.size ? [] : value.taints });
  if (pattern.text === undefined) return found(holds(checksOn(value, ["*"])));
  const source = pattern.text.replace(/^\/(.*)\/\w*$/s, "$1");
  const isAnchored =
    method === "fullmatch" || ((method === "match" || source.startsWith("^")) && /(\$|\\[Zz])$/.test(source));
  const isOpen = /(?<!\\)\.[*+{]|\\[SWD]|\[\^/.test(source.replace(/\[(?!\^)[^\]]*\]/g, "x"));
  if (isAnchored && !isOpen) return found(holds(checksOn(value, ["*"])));
  if (/^\^(https\??:\\?\/\\?\/[\w\\.-]+\/|\\?\/(\(\?!|\[\^|\w))/.test(source))
    return found(holds(checksOn(value, ["ssrf", "redirect"])));
  const refused = /^\[\^[^\]]*\]\+?$/.test(source) ? ["*"] : source.includes("\\.\\.") ? ["path"] : [];
  return found(holds(undefined, checksOn(value, refused)));
}
