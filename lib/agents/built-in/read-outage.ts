import { APICallError } from "ai";
import { z } from "zod";
import { isOnThisComputer, type ModelConnection } from "../../domain/builders/builder";
import type { Outage } from "../../domain/goals/supervision";
import { jsonOf } from "../../domain/json-of";

/** OpenAI's and Anthropic's codes for a 429 that means money, and that no wait will mend. */
const outOfCreditCodes = ["insufficient_quota", "credit_balance_exhausted", "enforced_spend_limit_reached"];

const bodySchema = z.object({
  error: z.object({
    code: z.unknown().optional(),
    details: z
      .union([z.object({ error_code: z.string() }), z.array(z.object({ retryDelay: z.string().optional() }))])
      .optional()
      .catch(undefined),
  }),
});

/** Null for a fault that waiting cannot mend. Status, headers and coded fields decide, and never a message's words. */
export function readOutage(error: unknown, connection: ModelConnection): Outage | null {
  if (!APICallError.isInstance(error)) return null;
  const status = error.statusCode;
  const retryAfterMs = readRetryAfter(error);
  if (status === 429) return isOutOfCredit(error) ? null : { kind: "limit", retryAfterMs };
  if (status !== undefined && [408, 502, 503, 504, 529].includes(status)) return { kind: "busy", retryAfterMs };
  if (status !== undefined && status < 500) return null;
  const isLocal = isOnThisComputer(connection);
  return { kind: isLocal ? "local" : status === undefined ? "unreachable" : "busy", retryAfterMs };
}

export function isOutOfCredit(error: APICallError): boolean {
  const { code, details } = readBody(error);
  return outOfCreditCodes.some((known) => known === code || (!Array.isArray(details) && known === details?.error_code));
}

/** In milliseconds, in seconds or as a date in a header; from Google, in the body. */
function readRetryAfter(error: APICallError): number | null {
  const { "retry-after-ms": ms = "", "retry-after": after = "" } = error.responseHeaders ?? {};
  const { details } = readBody(error);
  const delay = Array.isArray(details) ? details.find(({ retryDelay }) => retryDelay)?.retryDelay : undefined;
  const candidates = [
    Number.parseFloat(ms),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    Number.parseFloat(delay ?? "") * 1000,
  ];
  const found = candidates.find(Number.isFinite);
  return found === undefined ? null : Math.max(0, found);
}

function readBody({ responseBody = "" }: APICallError): z.infer<typeof bodySchema>["error"] {
  // Google wraps some errors in a list.
  return bodySchema.safeParse([jsonOf(responseBody)].flat()[0]).data?.error ?? {};
}
