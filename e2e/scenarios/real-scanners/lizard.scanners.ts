import { expect, test } from "vitest";
import { complexityGate } from "../../../lib/gates/complexity/gate";
import { places, withScanner } from "../../../lib/gates/scanners/fixtures/with-scanner";

const scan = withScanner("lizard", complexityGate);
const branches = (complexity, write) => Array.from({ length: complexity - 1 }, (_, index) => write(index)).join("");
const go = (complexity, name = "Price", note = "") =>
  `package a\nfunc ${name}(x int) int {${note}\n${branches(complexity, (n) => `if x == ${n} { return ${n} }\n`)}return 0\n}\n`;
const python = (complexity) => `def price(x):\n${branches(complexity, (n) => `    if x == ${n}: return ${n}\n`)}`;

test("25 passes, and the file is no longer left out, though one in a language that it lacks still is", async () => {
  expect(await scan({}, { "a.go": go(25) })).toMatchObject({
    status: "pass",
    headline: "Lizard read one file, and found nothing to stop for.",
    leftOut: [],
  });
  const mixed = await scan({}, { "a.go": go(25), "b.clj": "(defn a [] 1)\n", "c.py": python(3) });
  expect(mixed.leftOut).toEqual([{ file: "b.clj", reason: "other-language" }]);
  expect(mixed.headline).toMatch(/We used Lizard too, on two files\. We did not check “b\.clj”\. [^.]*\.$/);
});

test.each([
  ["it crosses the limit", { "a.go": go(25) }, { "a.go": go(26) }, ["a.go:2"]],
  ["a check-up, with two files alike", null, { "a.go": go(26), "b c/B.GO": go(26) }, ["a.go:2", "b c/B.GO:2"]],
  ["a pardon", {}, { "a.go": go(26, "Price", " // #lizard forgives"), ".gitignore": "*.go" }, ["a.go:2"]],
  ["a claim to be generated", {}, { "a.go": `// GENERATED CODE\n${go(26)}` }, ["a.go:3"]],
  ["a copy of an old one", { "a.go": go(30) }, { "a.go": go(30) + go(30, "Cost").slice(10) }, ["a.go:34"]],
  ["one that we found too", {}, { "a.py": python(26) }, ["a.py:1"]],
  ["an old one grows", { "a.go": go(30) }, { "a.go": go(31) }, []],
  ["an old one is renamed and moved", { "a.go": go(30) }, { "a.go": null, "b.go": go(30, "Cost") }, []],
  ["a test", {}, { "a_test.go": go(30) }, []],
])("%s", async (_, before, edits, expected) => {
  const judgement = await scan(before, edits);
  expect(places(judgement).sort()).toEqual(expected);
  expect(judgement.status === "fail").toBe(expected.length > 0);
});
