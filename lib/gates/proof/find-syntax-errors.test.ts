import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { runnerOf } from "../../checkout/fixtures/make-checkout";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { findSyntaxErrors } from "./find-syntax-errors";

const added = (files) => Object.entries(files).map(([path, after]) => ({ path, before: null, after }));

test("valid code of every dialect raises no alarm, and none of it is run", async () => {
  const sandbox = makeSandbox();
  const files = added({
    "a.js": '#!/usr/bin/env node\nimport a from "./a.json" with { type: "json" };\nawait using b = <A {...a} />;',
    "b.js": "if (!module.parent) return; with (a) { var package = 010; }",
    "flow.js": "// @flow\nconst a: ?string = null;",
    "a.ts": "const a = <T>(b: T) => <string>b satisfies string; class A { constructor(@Inject() private c: C) {} }",
    "b.ts": "export @sealed class A { accessor b = 1 }; import c = require('c'); export { Ambient };",
    "a.d.ts": "export const a: number; export function b(): void;",
    "a.tsx": "const A = <T,>({ b }: { b: T }) => <>{b}</>;",
    "package.json": '\uFEFF{ "a": 1 }',
    "tsconfig.app.json": '{ /* a */ "b": [1,], }',
    ".vscode/settings.json": "// a\n{}",
    "a.py": '# coding: latin-1\nopen("ran", "w")\nname = "é\\d"',
    "notes.md": "{{{",
  });
  expect(await findSyntaxErrors(runnerOf(sandbox), files)).toEqual({ errors: [], unread: [] });
  expect(readdirSync(sandbox.folder)).toEqual([]);
});

test("finds the line in each language", async () => {
  const files = added({
    "a.js": "\nconst a: number = 1;",
    "b.mjs": "let a;\nlet a;",
    "a.tsx": "\nconst a = <b></c>;",
    "package.json": '{\n"a": 1, }',
    "a.py": "\nreturn 1",
  });
  const { errors } = await findSyntaxErrors(runnerOf(makeSandbox()), files);
  expect(errors.map(({ file, line }) => `${file}:${line}`)).toEqual(files.map(({ path }) => `${path}:2`));
});

test("an error that was there before is not held against the change", async () => {
  const { errors } = await findSyntaxErrors(runnerOf(makeSandbox()), [
    { path: "old.py", before: "print 'a'", after: "\n\nprint 'a'" },
    { path: "old.js", before: "a b", after: "\n\na b" },
    { path: "new.js", before: "a b", after: "const = 1; a b" },
    { path: "filled.json", before: "{}", after: "" },
  ]);
  expect(errors.map(({ file }) => file)).toEqual(["new.js", "filled.json"]);
});

test("a file that could not be parsed is named", async () => {
  const stopped = { ...makeSandbox(), signal: AbortSignal.abort() };
  const files = added({ "deep.js": "[".repeat(100_000), "a.py": "a = 1" });
  expect(await findSyntaxErrors(runnerOf(stopped), files)).toEqual({ errors: [], unread: ["deep.js", "a.py"] });
});
