import { expect, test } from "vitest";
import { excerpt } from "./excerpt";
import { logNote } from "./log-note";

const chatter = Array.from({ length: 500 }, (_, index) => `step ${index}`).join("\n");

test("finds the error in the middle of a long log, and leaves out other people's frames", () => {
  const log = `${chatter}\nTypeError: no basket\n    at add (src/a.js:1:2)\n    at x (node_modules/y/z.js:3:4)\n${chatter}`;
  expect(excerpt(log)).toContain("TypeError: no basket\n    at add (src/a.js:1:2)\nstep 0");
});

test("gives the end of a log that names no error", () => {
  expect(excerpt(chatter)).toMatch(/^step 4\d\d\n.*step 499$/s);
});

test("keeps only the project's frames of a Python traceback", () => {
  const ours = '  File "shop.py", line 2, in add\n    total()\n';
  const theirs =
    '  File "~/venv/lib/python3.11/site-packages/x.py", line 9, in total\n    raise ValueError(\n    ^^^\n';
  expect(excerpt(`${ours}${theirs}ValueError: no`)).toBe(`${ours}ValueError: no`);
});

test("is bounded", () => {
  expect(excerpt(`Error: ${"x".repeat(100_000)}\n`.repeat(100)).length).toBeLessThanOrEqual(2000);
});

test("a log's note ignores timings and line numbers, and nothing else", () => {
  const note = (text) => logNote(`${chatter}\n${text}`, false);
  expect(note("a.js:3:1 got 2 in 1.2s")).toBe(note("a.js:9:1 got 2 in 340ms"));
  expect(note("a.js:3:1 got 2 in 1.2s")).not.toBe(note("a.js:3:1 got 3 in 1.2s"));
});
