const { appendFileSync, writeFileSync } = require("node:fs");
const path = require("node:path");

/**
 * Opens this runner's report, empty. Names sort in the order that runners start.
 * @param {".json" | ".jsonl"} extension
 */
function openReport(extension) {
  const file = path.join(process.env.WHEELHOUSE_REPORTS ?? "", `${Date.now()}-${process.pid}${extension}`);
  writeFileSync(file, "");
  return file;
}

// Taken now, since tests replace such things with mocks.
const { stringify } = JSON;

/**
 * @param {string} file
 * @param {"end" | { name: string, file: string | null, status: string, message?: string }} entry
 */
function record(file, entry) {
  appendFileSync(file, `${stringify(entry)}\n`);
}

/** What the tests themselves start is not ours to report: a project may test a test runner. */
function stopWatchingChildren() {
  const { env } = process;
  env.NODE_OPTIONS = env.NODE_OPTIONS?.replace(env.WHEELHOUSE_NODE_OPTIONS ?? "", "")
    .replace("--test-reporter-destination=stdout", "")
    .trim();
  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;
  delete env.WHEELHOUSE_NODE_OPTIONS;
  delete env.WHEELHOUSE_REPORTS;
}

module.exports = { openReport, record, stopWatchingChildren };
