import { expect, test } from "vitest";
import { examine } from "../fixtures/make-subject";
import { complexityGate } from "./gate";

const times = (amount, line) => Array.from({ length: amount }, (_, at) => line.replaceAll("#", at)).join("\n");
const ifs = (amount, word = "size") => times(amount, `if (${word} === ${word}#) return ${word}Price#;`);
const script = (body, name = "price") => `export function ${name}(size) {\n${body}\n}\n`;
const python = (body) => `def price(a):\n${body.replace(/^/gm, "    ")}\n`;
const statusOf = async (before, edits) => (await examine(complexityGate, before, edits)).status;

test.each([
  ...[
    "if (a) b(); else c();",
    "for (;;) {}",
    "for (a of b) {}",
    "while (a) {}",
    "do {} while (a);",
    "a && b;",
    "a ?? b;",
  ],
  ...["a ||= b;", "a ? b : c;", "try {} catch {} finally {}", "switch (a) { case 1: b(); c(); default: }"],
])("counts one for %s", async (line) => {
  expect(await statusOf({}, { "a.ts": script(times(24, line)) })).toBe("pass");
  expect(await statusOf({}, { "a.ts": script(times(25, line)) })).toBe("fail");
});

test.each([
  "if a: pass",
  "while a: pass",
  "a or a",
  "1 if a else 2",
  "[b for b in a]",
  "try: pass\nexcept A: pass",
  "match a:\n  case 1: pass",
])("counts one for Python's %j", async (line) => {
  expect(await statusOf({}, { "a.py": python(times(24, line)) })).toBe("pass");
  expect(await statusOf({}, { "a.py": python(times(25, line)) })).toBe("fail");
});

const old = { "a.js": script(ifs(30)) };

test.each([
  ["fail", "one that crosses the limit", { "a.js": script(ifs(24)) }, { "a.js": script(ifs(25)) }],
  ["fail", "a second copy of an old one", old, { "b.js": script(ifs(30)) }],
  ["fail", "another in place of an old one", old, { "a.js": script(ifs(30, "land"), "tax") }],
  ["fail", "an old one in a check-up", null, old],
  ["fail", "a script in a page", {}, { "a.html": `<script>${script(ifs(30))}</script>` }],
  ["fail", "comments that excuse it", {}, { "a.js": `// @generated\n/* eslint-disable */\n${script(ifs(30))}` }],
  ["fail", "a very deep expression", {}, { "a.js": script(`return ${times(3000, "a# &&")} b;`) }],
  [
    "fail",
    "cases that each decide more",
    {},
    { "a.js": script(`switch (a) {${times(15, "case #: if (b) c(); break;")}}`) },
  ],
  ["warn", "a flat table of cases", {}, { "a.js": script(`switch (a) {${times(30, "case #: return b#;")}}`) }],
  ["warn", "the same in Python", {}, { "a.py": python(`match a:\n${times(30, "  case #: return b#")}`) }],
  ["pass", "nested functions", {}, { "a.js": script(`${ifs(10)}\nconst inner = () => {${ifs(20)}};\n${ifs(10)}`) }],
  ["pass", "optional members", {}, { "a.ts": script(times(40, "a?.b;")) }],
  ["pass", "an old one that grows", old, { "a.js": script(ifs(35)) }],
  ["pass", "an old one, renamed and moved", old, { "a.js": null, "b.ts": script(ifs(31), "cost") }],
  ["pass", "an old one, split", { "a.js": script(ifs(70)) }, { "a.js": script(ifs(40)) + script(ifs(30), "rest") }],
  ["not-applicable", "a test", {}, { "a.test.js": script(ifs(30)) }],
])("%s: %s", async (status, _, before, edits) => {
  expect(await statusOf(before, edits)).toBe(status);
});

test("names the function and its count", async () => {
  const { findings } = await examine(complexityGate, {}, { "a.js": `\nconst cost = memo(() => {${ifs(27)}});` });
  expect(findings).toMatchObject([
    { line: 2, headline: expect.stringContaining("“cost”"), detail: expect.stringContaining("of 28") },
  ]);
});
