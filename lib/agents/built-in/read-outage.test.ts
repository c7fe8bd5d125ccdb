import { APICallError } from "ai";
import { expect, test } from "vitest";
import { nextWaitMs } from "../patience";
import { readOutage } from "./read-outage";

const failure = (statusCode, responseHeaders = {}, error = {}) =>
  new APICallError({
    message: "Rate limit: invalid key, overloaded",
    url: "",
    requestBodyValues: {},
    statusCode,
    responseHeaders,
    responseBody: JSON.stringify({ error }),
  });

test.each([
  [failure(429, { "retry-after": "30" }), { kind: "limit", retryAfterMs: 30_000 }],
  [failure(429, { "retry-after-ms": "250", "retry-after": "1" }), { kind: "limit", retryAfterMs: 250 }],
  [failure(429, { "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" }), { kind: "limit", retryAfterMs: 0 }],
  [failure(429, {}, { details: [{}, { retryDelay: "7s" }] }), { kind: "limit", retryAfterMs: 7000 }],
  [failure(429, { "retry-after": "soon" }), { kind: "limit", retryAfterMs: null }],
  [failure(429, {}, { code: "insufficient_quota" }), null],
  [failure(529), { kind: "busy", retryAfterMs: null }],
  [failure(500), { kind: "busy", retryAfterMs: null }],
  [failure(undefined), { kind: "unreachable", retryAfterMs: null }],
  [failure(400), null],
  [failure(401), null],
  [new Error("429"), null],
])("the status and coded fields decide whether to wait (%#)", (error, outage) => {
  expect(readOutage(error, { baseUrl: null })).toEqual(outage);
});

test.each([
  ["a busy service", { kind: "busy" }, {}, 6],
  ["a service that names its own times", { kind: "limit", retryAfterMs: 3_600_000 }, {}, 25],
  ["a network that has dropped", { kind: "unreachable" }, {}, 6],
  ["an address that never answered", { kind: "unreachable" }, { hasAnswered: false }, 0],
  ["a server on this computer", { kind: "local" }, {}, 0],
  ["a page that the owner is watching", { kind: "busy" }, { isWatched: true }, 0],
])("%s is waited for, and not for ever", (_, outage, given, hours) => {
  const waiting = { failures: 0, waitedMs: 0, hasAnswered: true, isWatched: false, ...given };
  const next = () => nextWaitMs({ retryAfterMs: null, ...outage }, waiting);
  for (let ms = next(); ms !== null; waiting.failures++, ms = next()) waiting.waitedMs += ms;
  expect(waiting.failures).toBeGreaterThanOrEqual(3);
  expect(Math.round(waiting.waitedMs / 3_600_000)).toBe(hours);
});
