import { describe, expect, test } from "vitest";
import { logNote } from "../../checkout/commands/log-note";
import { buildGate } from "../build/gate";
import { lintGate } from "../lint/gate";
import { typecheckGate } from "../typecheck/gate";

const passed = { command: "check", outcome: "passed", excerpt: "", tests: null, diagnostics: [] };
const failed = (diagnostics, excerpt = "It failed") => ({ ...passed, outcome: "failed", diagnostics, excerpt });
const unused = (name, line, file = "a.js") => ({ file, line, rule: "unused", message: `${name} is never used` });

describe.each([typecheckGate, lintGate, buildGate])("$id", (gate) => {
  const judge = (before, after) => gate.judge({ before, after });

  test.each([
    ["no command", undefined, undefined, "not-applicable"],
    ["mended", failed([unused("a", 1)]), passed, "pass"],
    [
      "an old problem that moved",
      failed([unused("a", 1)]),
      failed([unused("a", 9)]),
      gate === buildGate ? "warn" : "pass",
    ],
    ["a second copy of an old problem", failed([unused("a", 1)]), failed([unused("a", 1), unused("a", 5)]), "fail"],
    ["one problem swapped for another", failed([unused("a", 1)]), failed([unused("b", 1)]), "fail"],
    ["newly failing, with nothing listed", passed, failed([]), "fail"],
    ["a crash in place of old problems", failed([unused("a", 1)]), failed([], "Cannot load settings"), "fail"],
    ["the same unreadable failure", failed([], "No (1.2s)"), failed([], "No (3s)"), "warn"],
    ["out of time", passed, { ...passed, outcome: "timed-out" }, "could-not-check"],
    [
      "never able to run",
      { ...passed, outcome: "could-not-run" },
      { ...passed, outcome: "could-not-run" },
      "could-not-check",
    ],
  ])("%s", (_, before, after, status) => {
    expect(judge(before, after).status).toBe(status);
  });

  test("what the excerpt or the tool left out still counts", () => {
    const logged = (diagnostics, log) => failed(diagnostics, `Same start\n${logNote(log, diagnostics.length > 0)}`);
    for (const listed of [[], [unused("a", 1)]]) {
      expect(judge(logged(listed, "3 more"), logged(listed, "3 more")).status).toBe("warn");
      expect(judge(logged(listed, "3 more"), logged(listed, "4 more")).status).toBe("fail");
    }
  });

  test("a finding is the same wherever its line moves, and differs for another fault", () => {
    const identity = (after) => judge(passed, after).findings.map(({ rule, file, headline }) => [rule, file, headline]);
    expect(identity(failed([unused("a", 1)]))).toEqual(identity(failed([unused("a", 7)])));
    expect(identity(failed([unused("a", 1)]))).not.toEqual(identity(failed([unused("b", 1)])));
    expect(identity(failed([], "No A (1s)"))).toEqual(identity(failed([], "No A (2s)")));
    expect(identity(failed([], "No A (1s)"))).not.toEqual(identity(failed([], "No B (1s)")));
  });
});
