import { expect, test } from "vitest";
import { kindOf } from "../../domain/gates/verdict";
import { examine } from "../fixtures/make-subject";
import { cases } from "./fixtures/cases";
import { faultToleranceGate as gate } from "./gate";

test.each(cases)("%s", async (_, file, code, kinds) => {
  const { findings, status } = await examine(gate, {}, { [file]: code });
  expect(findings.map(kindOf)).toEqual(kinds);
  expect(status === "warn").toBe(kinds.length > 0);
});

test("a reason in a comment counts in a check-up, and not where the change adds it", async () => {
  const files = { "a.js": "try { save(); } catch { /* The next visit saves it again. */ }" };
  expect((await examine(gate, null, files)).status).toBe("pass");
  expect((await examine(gate, {}, files)).status).toBe("warn");
});

test("an old fault is not the change's, even in a file that is edited or moved", async () => {
  const old = "function a() { try { save(); } catch {} }\n";
  expect((await examine(gate, { "a.js": old }, { "a.js": `start();\n${old}` })).status).toBe("pass");
  expect((await examine(gate, { "a.js": old }, { "a.js": null, "b.js": old })).status).toBe("pass");
  const added = await examine(gate, { "a.js": old }, { "a.js": `${old}function b() { try { send(); } catch {} }` });
  expect(added.findings).toMatchObject([{ file: "a.js", line: 2, standing: "minor" }]);
});
