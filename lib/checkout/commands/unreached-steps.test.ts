import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { examination as lint } from "../../gates/lint/examination";
import { judgeTests } from "../../gates/tests/examination";
import { otherLines } from "./output/fault-lines";
import { unreachedSteps } from "./unreached-steps";

const tests = ["passed", "failed"].map((status) => ({ id: status, name: status, file: "a.js", status }));
const failed = { command: "npm test", outcome: "failed", excerpt: "", tests, diagnostics: [] };

test.each([
  [{ test: "mocha && tsd" }, ["tsd"], "warn"],
  [{ test: "mocha", posttest: "npm run types", types: "tsd" }, ["tsd"], "warn"],
  [{ test: "run-s test:*", "test:a": "jest", "test:b": "tsd" }, ["tsd"], "warn"],
  [{ pretest: "tsc", test: "cd app && xo && mocha" }, [], "pass"],
  [{ test: "npm test" }, [], "pass"],
])("with an old failing test, %j leaves out %j", async (scripts, steps, status) => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, "package.json"), JSON.stringify({ scripts }));
  const unreached = await unreachedSteps(folder, "npm test", failed);
  expect([unreached, judgeTests(failed, { ...failed, unreached }).status]).toEqual([steps, status]);
});

test("beside an old complaint, a new line that we cannot read is no pass", () => {
  const diagnostics = [{ file: "a.js", line: 1, rule: "unused", message: "a is never used" }];
  const ran = (log) => ({ ...failed, tests: null, diagnostics, otherLines: otherLines(log, diagnostics) });
  const before = ran("a.js:1 a is never used\n2 files checked in 3ms");
  const judge = (log) => lint.judge({ before, after: ran(log) });

  expect(judge("a.js:7 a is never used\n3 files checked in 41ms").status).toBe("pass");
  expect(judge("a.js:1 a is never used\nThe logo has no title")).toMatchObject({
    status: "warn",
    headline: expect.stringContaining("could not check"),
  });
});
