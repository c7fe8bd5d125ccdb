import { expect, test } from "vitest";
import { listIsIncomplete, readDiagnostics } from "./read-diagnostics";

const eslint = `
src/a.js
   1:7   error    'a' is assigned a value but never used  no-unused-vars
  12:1   warning  Unexpected console statement            no-console

src/b.js
  3:1  error  Parsing error: Unexpected token

✖ 3 problems (2 errors, 1 warning)
`;

const read = (output) => readDiagnostics(output).map(({ file, line, rule }) => [file, line, rule]);

test.each([
  ["tsc", "app/(shop)/a.ts(3,7): error TS2322: Type 'x' is wrong.\n  More.", [["app/(shop)/a.ts", 3, "TS2322"]]],
  ["pretty tsc", "a.ts:3:7 - error TS2322: Type 'x' is wrong.", [["a.ts", 3, "TS2322"]]],
  ["tsc with no file", "error TS18003: No inputs were found.", [[null, null, "TS18003"]]],
  [
    "ESLint",
    eslint,
    [
      ["src/a.js", 1, "no-unused-vars"],
      ["src/b.js", 3, null],
    ],
  ],
  ["ruff", "F401 [*] `os` imported but unused\n --> a.py:1:8\n  |\n1 | import os", [["a.py", 1, "F401"]]],
  ["flake8", "./a.py:2:80: E501 line too long (88 > 79 characters)", [["a.py", 2, "E501"]]],
  ["mypy", 'a.py:4: error: Name "b" is not defined  [name-defined]\na.py:4: note: See', [["a.py", 4, "name-defined"]]],
  ["Prettier", "[warn] src/a.js\n[warn] Code style issues found in the above file.", [["src/a.js", null, null]]],
  ["Next.js", "./app/page.tsx:5:9\nType error: Cannot find name 'b'.", [["app/page.tsx", 5, null]]],
  ["a compiler", "main.c:7:2: error: expected ';'", [["main.c", 7, null]]],
  ["a stack trace", "Error: no\n    at run (a.js:1:2)\n    at b.js:3:4\nDone at 10:20:30: ok", []],
])("reads %s", (_, output, expected) => {
  expect(read(output)).toEqual(expected);
});

test("warnings count when they are why the command failed", () => {
  expect(read(`${eslint}\nESLint found too many warnings (maximum: 0).`)).toContainEqual([
    "src/a.js",
    12,
    "no-console",
  ]);
});

test("knows when a tool did not list everything", () => {
  expect(listIsIncomplete("Diagnostics not shown: 12.")).toBe(true);
  expect(listIsIncomplete(eslint)).toBe(false);
});
