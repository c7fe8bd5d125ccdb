import type { z } from "zod";

/** Models give null for "none", and numbers and lists as strings. Where the schema wants otherwise, that is what they meant. */
export function parseForgivingly<Input>(schema: z.ZodType<Input>, given: unknown): z.ZodSafeParseResult<Input> {
  const input = structuredClone(given);
  let parsed = schema.safeParse(input);
  // A list that came as a string can hold slips of its own.
  for (let round = 0; round < 2 && !parsed.success; round++) {
    for (const issue of parsed.error.issues) if (issue.code === "invalid_type") mend(input, issue.path);
    parsed = schema.safeParse(input);
  }
  return parsed;
}

function mend(input: unknown, path: PropertyKey[]): void {
  const key = path.at(-1);
  const holder = path.slice(0, -1).reduce((value, part) => Reflect.get(Object(value), part), input);
  if (key === undefined || typeof holder !== "object" || holder === null) return;
  const value: unknown = Reflect.get(holder, key);
  if (value === null) Reflect.deleteProperty(holder, key);
  if (typeof value !== "string") return;
  try {
    Reflect.set(holder, key, JSON.parse(value));
  } catch {
    // It is only text, and the schema's own complaint says so.
  }
}
