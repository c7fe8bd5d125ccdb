import { expect, test } from "vitest";
import { readLog } from "./read-log";

const grouped = (text) => readLog(text).map(({ subject, count }) => [subject, count]);
const python = (key) =>
  `ERROR in app: Exception on /cart\nTraceback (most recent call last):\n  File "app.py", line 3\n    cart[key]\nKeyError: ${key}\n`;
const visit = (path, status) =>
  `10.0.0.1 - - [03/Mar/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" ${status} 12 "-" "Error: bot"`;

test.each([
  [
    "times, ids and addresses differ",
    "Mar 3 10:00:01 error: no order 17 for a@b.co\nApr 4 11:02:09 ERROR: no order 9f3a for c@d.co",
    [["Mar 3 10:00:01 error: no order 17 for a@b.co", 2]],
  ],
  [
    "a Node stack trace",
    "TypeError: total is not a function\n    at cart (cart.js:3:1)\n\nlistening",
    [["TypeError: total is not a function", 1]],
  ],
  ["a Python traceback", python(1) + python(2), [["KeyError: 1", 2]]],
  [
    "an access log",
    [visit("/pay/1?a=b", 502), visit("/pay/2", 502), visit("/error", 200), visit("/x", 404)].join("\n"),
    [["GET /pay/1 502", 2]],
  ],
  [
    "JSON lines",
    '{"level":50,"msg":"Pay failed","err":{"message":"timeout"}}\n{"level":"info","msg":"error page shown"}\n{"severity":"ERROR","message":"No stock"}\n{broken',
    [
      ["Pay failed: timeout", 1],
      ["No stock", 1],
    ],
  ],
  [
    "lesser levels that speak of errors",
    "INFO retrying after error\n[warn] TypeError: ignored\nbuilt with no errors",
    [],
  ],
])("%s", (_, log, expected) => {
  for (const lineEnd of ["\n", "\r\n", "\r\n\r\n"]) expect(grouped(log.replaceAll("\n", lineEnd))).toEqual(expected);
});

test("a password is blacked out, and a huge line is cut, which is said", () => {
  const [{ subject, details }] = readLog(
    `ERROR cannot reach postgres://shop:Zr8kQ2vLm9@db/shop ${"a@".repeat(500_000)}`,
  );
  expect([subject.length, details.slice(500), details.includes("Zr8kQ2vLm9")]).toEqual([
    200,
    " [the rest of this line is left out]",
    false,
  ]);
});
