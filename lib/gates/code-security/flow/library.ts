import { cleaners, harmlessMethod, passers, plainType } from "../catalogue/cleaners";
import { listenerSources, readsStoredData } from "../catalogue/sources";
import { builtIn } from "./built-ins";
import { both, noChecks, settled } from "./checks";
import { testResult } from "./guards";
import { callBack } from "./invoke";
import { fromName, itemOf, memberOf } from "./members";
import type { Run, Variable } from "./run";
import {
  type CodePlace,
  fixed,
  joined,
  listOf,
  marked,
  merged,
  none,
  tainted,
  taintsIn,
  unknown,
  type Value,
} from "./value";

/** A call of code that is not the project's own. `method` is empty for a plain function. */
export type LibraryCall = {
  name: string;
  written: string;
  method: string;
  receiver: Value;
  args: Value[];
  keywords: Value;
  place: CodePlace;
};

/** What comes out of it. Input gets through only where that is known to happen. */
export function libraryResult(run: Run, call: LibraryCall): Value {
  const word = call.args[0]?.isFixed && /^[\w-]{1,30}$/.test(call.args[0].text ?? "") ? call.args[0].text : "";
  const name = `${call.name}(${word})`;
  const result =
    withCallbacks(run, call, name) ?? testResult(call) ?? builtIn(call) ?? listed(call, name) ?? ofReceiver(call);
  return result ? { ...result, name: result.name ?? name.slice(-200) } : produced(call, name);
}

function withCallbacks(run: Run, call: LibraryCall, name: string): Value | null {
  const { method, receiver, args, place } = call;
  const closures = args.flatMap((arg) => arg.closures ?? []);
  const callAll = (given: (Value | undefined)[]): Value =>
    merged(closures.map((closure) => callBack(run, closure, given)));
  const setter = args[0]?.fills;
  if (setter && method === "then") setter.value = merged([setter.value, receiver]);
  if (closures.length === 0 || /^replace(All)?$|^re\.sub$/.test(method || call.name)) return null;
  if (call.name === "Promise") {
    const fills: Variable = { value: none };
    callAll([{ taints: [], fills }, unknown]);
    return fills.value;
  }
  if (/^(then|useMemo)$/.test(method || call.name.replace(/^react\./, ""))) return callAll([receiver]);
  if (/^(map|flatMap|forEach|filter|find|some|every|sort|reduce)$/.test(method)) {
    const item = itemOf(receiver, place);
    const result = callAll(method === "reduce" ? [args[1] ?? unknown, item] : [item, { taints: [], isFixed: true }]);
    if (/^(some|every)$/.test(method)) return { taints: [], whenTrue: result.whenTrue, whenFalse: result.whenFalse };
    const kept = settled(item, result.whenTrue ?? noChecks);
    if (method === "find") return { ...kept, truth: undefined, whenTrue: both(result.whenTrue) };
    return method === "reduce" ? result : listOf([/ap$/.test(method) ? result : kept]);
  }
  const listener = listenerSources.find((each) => each.name.test(name));
  const isChecked = listener?.unless && closures.some(({ func }) => listener.unless?.test(func.at.text()));
  if (listener && !isChecked)
    return callAll([listener.origin === "input" ? fromName(listener.gives, place) : stored(place)]);
  if (readsStoredData(call.name, call.written)) return callAll([unknown, stored(place)]);
  // A wrapper, such as `asyncHandler(f)` or `useCallback(f)`, stands for the function that it wraps.
  if (
    args[0]?.closures &&
    /^(react\.|React\.)?(useCallback|memo|cache|forwardRef)$|[hH]andler$|catchAsync|wrap|debounce|throttle/.test(
      call.name,
    )
  )
    return { taints: [], closures };
  callAll([]);
  return /^(catch|finally)$/.test(method) ? receiver : null;
}

function listed({ name, receiver, args, keywords, place }: LibraryCall, resultName: string): Value | null {
  const cleaner = cleaners.find((each) => each.name.test(name));
  const passer = cleaner ? undefined : passers.find((each) => each.name.test(name));
  if (!cleaner && !passer) return null;
  const given = args.length > 0 ? args : [...(keywords.fields?.values() ?? [receiver])];
  const [first = unknown] = given;
  const source = fromName(resultName, place);
  if (source.taints.length > 0) return source;
  const value = passer?.joins ? joined(given.flatMap((arg, index) => (index > 0 ? [fixed("/"), arg] : [arg]))) : first;
  const marks = cleaner?.marks ?? passer?.marks ?? [];
  const taints = taintsIn(value).map((taint) => {
    const kept = passer?.undoes
      ? { ...taint, marks: taint.marks.filter((mark) => !passer.undoes?.includes(mark)) }
      : taint;
    return marked(passer?.part ? { ...kept, id: `${kept.id}.${passer.part}` } : kept, marks);
  });
  return {
    text: marks.includes("json") ? undefined : value.text,
    isFixed: value.isFixed || marks.includes("*"),
    taints,
  };
}

/** A method of a text or of a collection gives some of it back. */
function ofReceiver({ name, written, method, receiver, args, keywords, place }: LibraryCall): Value | null {
  // A request is no collection, whatever the app has put on it.
  if (receiver.name === "<request>") return null;
  if (readsStoredData(name, written) && !receiver.taints.some(({ origin }) => origin === "input") && !receiver.fields)
    return null;
  if (harmlessMethod.test(method) || (receiver.taints.length === 0 && !receiver.fields && receiver.text === undefined))
    return null;
  if (plainType.test(keywords.fields?.get("type")?.name ?? "")) return { taints: [], isFixed: true };
  const [key, fallback] = args;
  if (/^(get|getAll|getlist|pop|at)$/.test(method)) {
    if (key?.isFixed && key.text && (receiver.taints.length > 0 || receiver.fields?.has(key.text)))
      return memberOf(receiver, key.text, place);
    return {
      ...merged([itemOf(receiver, place), fallback ?? none]),
      truth: undefined,
      whenTrue: key && receiver.taints.length === 0 ? new Set(key.taints.map(({ id }) => `* ${id}`)) : undefined,
    };
  }
  if (receiver.fields) return /^(values|slice|copy|flat|reverse|strip|trim)$/.test(method) ? receiver : null;
  const marks = marksAfter(method, key);
  return {
    text: receiver.text,
    isFixed: receiver.isFixed,
    taints: receiver.taints.map((taint) => marked(taint, marks)),
  };
}

function marksAfter(method: string, argument: Value | undefined): string[] {
  if (/^(resolve|absolute)$/.test(method)) return ["resolved"];
  if (/^r?split$/.test(method) && argument?.text === ".") return ["text", "dotless"];
  return /^(json|dict|to_dict|copy|data|val|values|lean)$/.test(method) ? [] : ["text"];
}

function produced({ name, written, place }: LibraryCall, resultName: string): Value {
  const value = fromName(resultName, place);
  return value.taints.length === 0 && readsStoredData(name, written) ? { ...stored(place), name: value.name } : value;
}

function stored(place: CodePlace): Value {
  return tainted("stored", `#${place.at.range().end.index}`, place, "");
}
