import { createHmac, randomUUID } from "node:crypto";

/** Signed by hand, from the specification, and not by the library that checks it. */
export function signed(key: string, event: unknown, { id = randomUUID() as string, at = Date.now() } = {}) {
  const body = typeof event === "string" ? event : JSON.stringify(event);
  const timestamp = String(Math.floor(at / 1000));
  const hmac = createHmac("sha256", Buffer.from(key.replace("whsec_", ""), "base64"));
  const signature = `v1,${hmac.update(`${id}.${timestamp}.${body}`).digest("base64")}`;
  return { body, headers: { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": signature } };
}

/** A different word for each number. Digits would not do, since problems are grouped without them. */
export function wordFor(number: number): string {
  return String(number).replace(/\d/g, (digit) => "bcdghjklmp"[digit]);
}
