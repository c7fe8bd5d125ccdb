import { expect, test } from "vitest";
import { examine } from "../fixtures/make-subject";
import { failing, passing, total } from "./fixtures/cases";
import { duplicationGate } from "./gate";

test.each(failing)("fails: %s", async (_, before, edits) => {
  expect(await examine(duplicationGate, before, edits)).toMatchObject({ status: "fail" });
});

test.each(passing)("passes: %s", async (_, before, edits) => {
  expect(await examine(duplicationGate, before, edits)).toMatchObject({ status: "pass" });
});

test("blames the copy, and not the original", async () => {
  const { findings } = await examine(duplicationGate, { "z.js": total("total") }, { "a.js": total("cost") });
  expect(findings).toMatchObject([{ file: "a.js", detail: expect.stringContaining("a.js:1-15 repeats z.js:1-15") }]);
});

test("could not check when jscpd is stopped, and does not start it without a repeat", async () => {
  const stopped = (text) =>
    examine(duplicationGate, { "a.js": total("total") }, { "b.js": text }, { signal: AbortSignal.abort() });
  expect((await stopped(total("cost"))).status).toBe("could-not-check");
  expect((await stopped(total("cost").replace(/\b(sum|order|item)\b/g, "my$1"))).status).toBe("pass");
});
