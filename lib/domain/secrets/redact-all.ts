import { redact } from "./redact";

/** Plain data, with every string in it redacted. */
export function redactAll<Data>(data: Data): Data {
  if (data === undefined) return data;
  return JSON.parse(JSON.stringify(data), (_, value) => (typeof value === "string" ? redact(value) : value));
}
