const path = require("node:path");
const { openReport, record } = require("./report.cjs");

/** @typedef {Error & { cause?: unknown, failureType?: string }} TestError */

// Opened on loading, so that a run that quits before its first result is still seen.
const report = process.env.WHEELHOUSE_REPORTS ? openReport(".jsonl") : null;

/**
 * A reporter for node:test. It prints only failures, since ours may be the only reporter.
 * @param {AsyncIterable<import("node:test/reporters").TestEvent>} events
 */
module.exports = async function* reportTests(events) {
  /** @type {string[]} */
  const titles = [];
  /** @type {Map<string, string>} */
  const errorOutput = new Map();
  for await (const { type, data } of events) {
    if (type === "test:start") titles.splice(data.nesting, titles.length, data.name);
    if (type === "test:stderr") {
      const file = path.resolve(data.file);
      errorOutput.set(file, `${errorOutput.get(file) ?? ""}${data.message}`.slice(-20_000));
    }
    if (type !== "test:pass" && type !== "test:fail") continue;

    /** @type {TestError | undefined} */
    const error = type === "test:fail" ? data.details.error : undefined;
    if (data.details.type === "suite" && (!error || error.failureType === "subtestsFailed")) continue;
    const file = data.file ?? null;
    // A file that crashes, or has no tests, is reported as a test named by its path.
    const wholeFile = data.nesting === 0 && path.resolve(data.name) === file;
    const name = wholeFile ? "" : [...titles.slice(0, data.nesting), data.name].join(" › ");
    const setAside = [data.skip, data.todo].some((reason) => reason !== undefined && reason !== false);
    const status = setAside ? "skipped" : error ? "failed" : "passed";
    const message = error && ((wholeFile && errorOutput.get(path.resolve(data.name))) || describe(error));
    if (report) record(report, { name, file, status, message });
    if (status === "failed") yield `✖ ${name || file}\n${message}\n`;
  }
  if (report) record(report, "end");
};

/** @param {TestError} error */
function describe({ cause, message }) {
  return typeof cause === "object" && cause && "stack" in cause ? String(cause.stack) : String(cause ?? message);
}
