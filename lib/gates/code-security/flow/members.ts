import { addressHost, fileName, harmlessMember, privateAddress, upload, uploadMember } from "../catalogue/cleaners";
import { sentFields, sourceNamed } from "../catalogue/sources";
import { checksOn } from "./checks";
import { type CodePlace, marked, merged, plain, type Taint, tainted, unknown, type Value, withTaints } from "./value";

const longestName = 200;

/** What a name from a library or the browser stands for: input, if it is a source. */
export function fromName(fullName: string, place: CodePlace): Value {
  const name = plainName(fullName);
  const source = sourceNamed(name, place.path);
  return source ? { ...tainted(source.origin, source.id, place), name } : { name, taints: [] };
}

export function plainName(name: string): string {
  return name.slice(-longestName).replace(/^(window|globalThis|builtins)\./, "");
}

export function memberOf(object: Value, key: string, place: CodePlace, label = key): Value {
  const field = object.fields?.get(key);
  if (field) return field;
  if (object.isList && /^\d+$/.test(key)) return itemOf(object, place);
  if (object.taints.length === 0) return fromName(`${object.name ?? "?"}.${key}`, place);
  const name = `${object.name ?? "?"}.${key}`.slice(-longestName);
  if (fileName.test(name)) return withTaints(object, (taint) => marked(taint, ["path"]));
  if (harmlessMember.test(key) && !isSentField(object, key, place, label)) return { name, taints: [] };
  if (privateAddress.test(key) && (/ip_address/.test(name) || !isSentField(object, key, place, label)))
    return { taints: [], [key === "is_global" ? "whenTrue" : "whenFalse"]: checksOn(object, ["ssrf"]) };
  if (addressHost.test(key) && object.taints.some(({ marks }) => marks.includes("address")))
    return {
      name,
      taints: object.taints.map((taint) => marked(taint, ["host"])),
      whenFalse: checksOn(object, ["redirect"]),
    };
  return { name, taints: object.taints.map((taint) => partOf(taint, key, label, place)) };
}

/** A field that a visitor filled in, though it is named like one of the runtime's own. */
function isSentField({ name, taints }: Value, key: string, place: CodePlace, label: string): boolean {
  const sent = taints.filter(({ origin, id }) => origin === "input" && sentFields.test(id));
  if (sent.length === 0 || /^(Set|Map)\(|^<upload>/.test(name ?? "")) return false;
  if (uploadMember.test(key)) return !sent.every(({ id }) => upload.test(id));
  if (key !== "length")
    return !sent.every(({ marks }) => marks.includes("address") && !/searchParams$/.test(name ?? ""));
  // In a script, `items.length` is a count. Taken out by name, or straight from the address, it is a field.
  return label === key || place.path.endsWith(".py") || /^<request>\.(query|params)$/.test(name ?? "");
}

/** Any one of the things that it holds. */
export function itemOf(holder: Value, place: CodePlace): Value {
  if (holder.name && /^<request>(\.setEncoding\([\w-]*\))?$/.test(holder.name))
    return fromName("<request>.data", place);
  const own = holder.taints.map((taint) => (taint.before ? taint : partOf(taint, "[]", taint.label, place)));
  const items = [...(holder.fields?.values() ?? []), ...(own.length > 0 ? [{ taints: own }] : [])];
  return items.length > 0 ? merged(items) : unknown;
}

/** The keys of an object that a visitor sent are input too. */
export function keyOf(holder: Value, place: CodePlace): Value {
  if (holder.keys) return holder.keys;
  const own = holder.taints.filter(({ origin }) => origin === "input");
  return own.length > 0 ? memberOf({ taints: own }, "key", place) : plain;
}

/** Python's loop over a dictionary gives its keys. */
export function loopedOver(holder: Value, place: CodePlace): Value {
  return holder.keys && place.path.endsWith(".py") ? holder.keys : itemOf(holder, place);
}

function partOf(taint: Taint, key: string, label: string, place: CodePlace): Taint {
  // A test of any part of what a host resolved to is a test of that host.
  const id = taint.id.length < longestName && !taint.marks.includes("looked-up") ? `${taint.id}.${key}` : taint.id;
  return { ...through(taint, place), id, label: /^\d+$/.test(key) ? taint.label : label, before: "" };
}

const longestTrail = 12;

export function through(taint: Taint, place: CodePlace): Taint {
  return taint.trail.length < longestTrail ? { ...taint, trail: [...taint.trail, place] } : taint;
}
