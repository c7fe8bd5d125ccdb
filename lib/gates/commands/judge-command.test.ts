import { describe, expect, test } from "vitest";
import { excerpt } from "../../checkout/commands/output/excerpt";
import { logNote } from "../../checkout/commands/output/log-note";
import { examination as build } from "../build/examination";
import { examination as lint } from "../lint/examination";
import { examination as typecheck } from "../typecheck/examination";

const passed = { command: "check", outcome: "passed", excerpt: "", tests: null, diagnostics: [] };
const failed = (diagnostics, excerpt = "It failed") => ({ ...passed, outcome: "failed", diagnostics, excerpt });
const unused = (name, line, file = "a.js") => ({ file, line, rule: "unused", message: `${name} is never used` });

describe.each(Object.entries({ typecheck, lint, build }))("%s", (_, gate) => {
  const judge = (before, after) => gate.judge({ before, after });

  test.each([
    ["no command", undefined, undefined, "not-applicable"],
    ["mended", failed([unused("a", 1)]), passed, "pass"],
    ["an old problem that moved", failed([unused("a", 1)]), failed([unused("a", 9)]), gate === build ? "warn" : "pass"],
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

describe("a build that failed before", () => {
  const ran = (log) => failed([], `${excerpt(log)}\n${logNote(log, false)}`);
  const judge = (before, after) => build.judge({ before: ran(before), after: ran(after) });
  const noCache = "⚠ No build cache found. Please configure build caching for faster rebuilds.\n";
  const webpack = (...fonts) => `▲ Next.js 16.1.4 (webpack)
${fonts.map(() => "getaddrinfo EAI_AGAIN fonts.googleapis.com\n\nRetrying 1/3...").join("\n")}
Error: getaddrinfo EAI_AGAIN fonts.googleapis.com
    at ignore-listed frames {
  errno: -3001,
  hostname: 'fonts.googleapis.com'
}
Failed to compile.

${fonts.map((font) => `app/layout.js\n\`next/font\` error:\nFailed to fetch \`${font}\` from Google Fonts.\n`).join("\n")}
> Build failed because of webpack errors`;
  const turbopack = (...fonts) => `Turbopack build encountered ${fonts.length} warnings:
Error while requesting resource
There was an issue establishing a connection while requesting https://fonts.googleapis.com/css2?family=Lato

> Build error occurred
Error: Turbopack build failed with ${fonts.length} errors:
${fonts.map((font) => `[next]/internal/font/google/${font}_e1ce597f.module.css\nnext/font: error:\nFailed to fetch \`${font}\` from Google Fonts.\n\nImport trace:\n    ./app/layout.js\n`).join("\n")}`;

  test.each([webpack, turbopack])("for want of a host says so, and still stops a new error: %#", (log) => {
    const headline =
      "The step that puts your app together could not be checked offline. It needs to reach “fonts.googleapis.com”.";
    const offline = { status: "warn", headline };
    expect(judge(noCache + log("Lato"), log("Lato"))).toMatchObject(offline);
    expect(judge(log("Lato"), log("Lato", "Inter"))).toMatchObject(offline);
    expect(build.judge({ after: ran(log("Lato")), isCheckUp: true })).toMatchObject(offline);
    for (const error of [
      "./app/page.js\nModule not found: Can't resolve './nope'",
      "`next/font` error:\nNo weight 9",
    ]) {
      const worse = `${log("Lato")}\n\n${error}`;
      expect(judge(log("Lato"), worse).status).toBe("fail");
      expect(build.judge({ after: ran(worse), isCheckUp: true }).status).toBe("fail");
    }
    expect(build.judge({ before: passed, after: ran(log("Lato")) })).toMatchObject({
      status: "fail",
      headline: expect.stringContaining("fonts.googleapis.com"),
    });
  });

  const error = "Error: SHOP_URL is not set";
  test.each([
    ["progress", `Page 1 of 2\n${error}`, `Page 1 of 3\nWrote pages/error.html\n${error}`, "warn"],
    ["sizes", `dist/a-B4x9kQ2z.js  1.2 kB\n${error}`, `dist/a-Zk81mPq0.js  980 B\n${error}`, "warn"],
    ["hashes", "Error: a-B4x9kQ2z.js is too big", "Error: a-Zk81mPq0.js is too big", "warn"],
    ["order", `${error}\nError: no logo`, `Error: no logo\n${error}`, "warn"],
    ["a warning", error, `Warning: cannot find a map for a.js\n${error}`, "warn"],
    ["the lines around it", `${error}\n> 2 | url()\n  3 | a()`, `${error}\n> 5 | url()\n  6 | b()`, "warn"],
    ["one more error", error, `${error}\nTypeError: a is not a function`, "fail"],
    ["the same error twice", error, `${error}\n${error}`, "fail"],
    ["its file", `src/a.js\n${error}`, `src/b.js\n${error}`, "fail"],
    ["its second line", "Error:\nno logo", "Error:\nno title", "fail"],
    ["a cause in words that we do not know", "a has no title\nBuild failed", "b has no title\nBuild failed", "fail"],
    ["a warning that is the cause", "Too many warnings\nWarning: a", "Too many warnings\nWarning: b", "fail"],
  ])("with a log that differs in %s", (_, before, after, status) => {
    expect(judge(before, after).status).toBe(status);
  });
});
