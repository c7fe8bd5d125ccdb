import { plainType, strictSchema } from "../catalogue/cleaners";
import { memberOf } from "./members";
import { type CodePlace, marked, recordOf, unknown, type Value, withTaints } from "./value";

/** Input that has passed a schema (zod and its like) or a Python model. Its text fields are still input. */
export function shapedBy(schema: Value, value: Value, place: CodePlace, depth = 0): Value {
  if (/^<class>.*Enum/.test(schema.name ?? "")) return { taints: [], isFixed: true };
  const isStrict =
    strictSchema.test(schema.name ?? "") ||
    plainType.test(schema.text ?? "") ||
    /\b(pattern|regex)=/.test(schema.text ?? "");
  const checked = withTaints(value, (taint) => marked(taint, [isStrict && !schema.fields ? "*" : "text"]));
  if (!schema.fields || depth > 3) return checked;
  const fields = [...schema.fields]
    .filter(([, field]) => !field.closures)
    .map(([key, field]): [string, Value] => [key, shapedBy(field, memberOf(value, key, place), place, depth + 1)]);
  return recordOf(new Map(fields), checked.taints);
}

/** A Django form or a REST serializer, bound to what a visitor sent. */
export function formOf(type: Value, [first]: Value[], keywords: Value, place: CodePlace): Value {
  const data = shapedBy(type, keywords.fields?.get("data") ?? first ?? unknown, place);
  return recordOf(new Map(["cleaned_data", "validated_data"].map((key) => [key, data])));
}
