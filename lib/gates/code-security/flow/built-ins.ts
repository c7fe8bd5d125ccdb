import { cleaners, schemaMaker, schemaRun } from "../catalogue/cleaners";
import type { LibraryCall } from "./library";
import { itemOf, keyOf, loopedOver } from "./members";
import { formOf, shapedBy } from "./schemas";
import { formatted, joinedWith, percentFormatted, replaced } from "./texts";
import {
  type CodePlace,
  fixed,
  joined,
  listOf,
  marked,
  merged,
  plain,
  recordOf,
  taintsIn,
  unknown,
  type Value,
  withTaints,
} from "./value";

const isPython = ({ path }: CodePlace): boolean => /\.pyi?$/i.test(path);

/** What comes out of the calls whose workings are known in full. Null for any other call. */
export function builtIn(call: LibraryCall): Value | null {
  return wrapped(call) ?? walked(call) ?? filledIn(call) ?? strungTogether(call) ?? validated(call);
}

/** The argument, in another holder. */
function wrapped({ name, args, keywords }: LibraryCall): Value | null {
  const [first = unknown, second = unknown] = args;
  if (/^(util\.)?promisify$|^Object\.freeze$|^(react\.)?use$|^Promise\.(all|resolve)$/.test(name)) return first;
  if (/(^|\.)useState$/.test(name)) return { ...listOf([first, unknown]), name: "<state>" };
  if (/^(re\.compile|RegExp)$/.test(name)) return { name: "<pattern>", text: first.text, taints: [] };
  if (/^(Set|Map)$/.test(name) && first.taints.length > 0) return { ...first, name: `${name}()` };
  if (/^(Set|Map|set|frozenset|list|tuple|sorted|Array\.from)$/.test(name)) return args.length > 0 ? first : listOf([]);
  if (name === "dict" && args.length === 0) return keywords;
  if (name === "Object.assign") return merged(args);
  return name === "urllib.parse.urljoin" ? { text: second.text, taints: second.taints } : null;
}

/** The keys or items of a collection. */
function walked({ name, method, receiver, args, place }: LibraryCall): Value | null {
  const [first = unknown, second = unknown] = args;
  if (name === "Object.values") return listOf([itemOf(first, place)]);
  if (method === "values" && receiver.keys && isPython(place)) return listOf([itemOf(receiver, place)]);
  if (/^(dict|model_dump)$/.test(method) && receiver.fields) return { ...receiver, keys: plain };
  if (name === "Object.keys" || (isPython(place) && method === "keys"))
    return listOf([keyOf(isPython(place) ? receiver : first, place)]);
  if (name === "Object.entries" || /^(items|entries)$/.test(method)) {
    const holder = name === "Object.entries" ? first : receiver;
    return listOf([listOf([keyOf(holder, place), itemOf(holder, place)])]);
  }
  if (method === "map" || name === "map") {
    const cleaner = cleaners.find((each) => each.name.test(first.name ?? ""));
    return listOf([
      withTaints(itemOf(method ? receiver : second, place), (taint) => marked(taint, cleaner?.marks ?? [])),
    ]);
  }
  return name === "enumerate" ? listOf([listOf([plain, loopedOver(first, place)])]) : null;
}

function filledIn({ name, method, receiver, args, keywords, place }: LibraryCall): Value | null {
  const [first = unknown, second = unknown, third = unknown] = args;
  if (name === "re.sub") return replaced(third, first, second, true);
  if (method === "sub" && receiver.name === "<pattern>") return replaced(second, receiver, first, true);
  if (/^replace(All)?$/.test(method) && args.length > 1)
    return replaced(receiver, first, second, isPython(place) || method !== "replace");
  if (method === "%") return receiver.text === undefined ? unknown : percentFormatted(receiver, first, place);
  if (name === "util.format") return percentFormatted(first, listOf(args.slice(1)), place);
  return method === "format" && isPython(place) ? formatted(receiver, args, keywords, place) : null;
}

function strungTogether({ name, method, receiver, args, place }: LibraryCall): Value | null {
  if (method === "concat" && name !== "Buffer.concat")
    return receiver.isList ? listOf([receiver, ...args]) : joined([receiver, ...args]);
  if (method === "joinpath") return joined([receiver, fixed("/"), ...args]);
  if (method !== "join" || /(^|\.)(path|posix)\.join$/.test(name)) return null;
  const [first] = args;
  if (!isPython(place)) return joinedWith(receiver, first ?? fixed(","));
  return joinedWith(first?.keys ? listOf([first.keys]) : (first ?? unknown), receiver);
}

/** A form or a schema, as it is made or run. */
function validated({ name, method, receiver, args, keywords, place }: LibraryCall): Value | null {
  const [first = unknown] = args;
  if (/Form$|Serializer$/.test(name) && isPython(place)) return formOf(unknown, args, keywords, place);
  if (schemaMaker.test(name) && (first.fields ?? receiver.fields) && !first.isList && !schemaRun.test(name))
    return recordOf(new Map([...(receiver.fields ?? []), ...(first.fields ?? [])]));
  if (!schemaRun.test(name) || taintsIn(first).length === 0) return null;
  const dropsOtherKeys = receiver.fields && /^zod\b(?!.*(passthrough|loose|catchall))/.test(name);
  const data = { ...shapedBy(receiver, first, place), keys: dropsOtherKeys ? plain : undefined };
  return /safeParse/.test(method) ? recordOf(new Map([["data", data]])) : data;
}
