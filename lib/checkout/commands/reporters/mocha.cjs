const { inspect } = require("node:util");
const { record } = require("./report.cjs");

const report = process.env.WHEELHOUSE_MOCHA_REPORT ?? "";

/** @typedef {{ file?: string, titlePath?: () => string[], fullTitle: () => string }} Test */
/** @typedef {Error & { actual?: unknown, expected?: unknown }} TestError */

/** A reporter for Mocha. A hook that fails is reported as a test of its own. */
module.exports = class Reporter {
  /** @param {import("node:events").EventEmitter} runner */
  constructor(runner) {
    runner.on("pass", (test) => note(test, "passed"));
    runner.on("pending", (test) => note(test, "skipped"));
    runner.on("fail", (test, error) => note(test, "failed", describe(error)));
    runner.on("end", () => record(report, "end"));
  }
};

/**
 * @param {Test} test
 * @param {string} status
 * @param {string} [message]
 */
function note(test, status, message) {
  const name = test.titlePath?.().join(" › ") ?? test.fullTitle();
  record(report, { name, file: test.file ?? null, status, message });
  if (message) process.stdout.write(`✖ ${name}\n${message}\n`);
}

/** @param {TestError} error */
function describe({ message, stack = "", actual, expected }) {
  const text = stack.includes(message) ? stack : `${message}\n${stack}`;
  return expected === undefined ? text : `${text}\nExpected: ${inspect(expected)}\nReceived: ${inspect(actual)}`;
}
