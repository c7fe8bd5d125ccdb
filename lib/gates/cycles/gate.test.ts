import { expect, test } from "vitest";
import { examine } from "../fixtures/make-subject";
import { failing, passing } from "./fixtures/cases";
import { cyclesGate } from "./gate";

test.each(failing)("fails: %s", async (_, before, edits) => {
  expect(await examine(cyclesGate, before, edits)).toMatchObject({ status: "fail", findings: [{}] });
});

test.each(passing)("passes: %s", async (_, before, edits) => {
  expect(await examine(cyclesGate, before, edits)).toMatchObject({ status: "pass" });
});

test("shows the way round a long circle, from the new import", async () => {
  const chain = Object.fromEntries(Array.from({ length: 400 }, (_, at) => [`${at}.js`, `import "./${at + 1}.js";`]));
  const { findings } = await examine(cyclesGate, chain, { "400.js": '\nimport "./0.js";' });
  expect(findings).toMatchObject([{ file: "400.js", line: 2 }]);
  expect(findings[0].detail).toContain("401 files at load time:\n400.js:2 imports 0.js\n0.js:1 imports 1.js");
});

test("does not pass a file that it cannot read", async () => {
  expect((await examine(cyclesGate, {}, { "a.js": "import {{{" })).status).toBe("could-not-check");
});
