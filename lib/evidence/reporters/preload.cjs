// Loaded into every Node process of a test command. In a test runner, it adds the options that make it report to us.
const { spawnSync } = require("node:child_process");
const { existsSync, realpathSync } = require("node:fs");
const path = require("node:path");
const { isMainThread } = require("node:worker_threads");
const { openReport, stopWatchingChildren } = require("./report.cjs");

/** @type {[RegExp, () => string[]][]} */
const runners = [
  [
    /\/vitest\/vitest\.mjs$/,
    () => ["--reporter=default", "--reporter=json", `--outputFile.json=${openReport(".json")}`],
  ],
  [/\/(jest(-cli)?\/bin\/jest|react-scripts\/scripts\/test)\.js$/, jestOptions],
  [/\/mocha\/bin\/_?mocha(\.js)?$/, mochaOptions],
  [/\/ava\/(entrypoints\/)?cli\.m?js$/, () => ["--tap"]],
];

if (isMainThread && process.env.WHEELHOUSE_REPORTS) {
  const script = process.argv[1] ?? "";
  const program = existsSync(script) ? realpathSync(script) : script;
  const options = runners.find(([pattern]) => pattern.test(program))?.[1];
  if (process.env.NODE_TEST_CONTEXT) stopWatchingChildren();
  else if (options) takeOver(options());
  else giveReporterADestination();
}

/** @param {string[]} options */
function takeOver(options) {
  // Stopping at the first failure would let an old one hide a new one, and a second report file confuses some runners.
  drop(/^(--bail|-b)(=|$)/, /^\d+$/);
  drop(/^--output-?[fF]ile(\.json)?(=|$)/, /^[^-]/);
  const end = process.argv.indexOf("--");
  process.argv.splice(end < 0 ? process.argv.length : end, 0, ...options);
  stopWatchingChildren();
}

/**
 * @param {RegExp} option
 * @param {RegExp} value What its value looks like, when that is a word of its own.
 */
function drop(option, value) {
  const index = process.argv.findIndex((word) => option.test(word));
  if (index < 0) return;
  const hasValue = !process.argv[index]?.includes("=") && value.test(process.argv[index + 1] ?? "");
  process.argv.splice(index, hasValue ? 2 : 1);
}

function jestOptions() {
  drop(/^--json$/, /^true$/);
  return ["--json", `--outputFile=${openReport(".json")}`, "--bail=0"];
}

function mochaOptions() {
  // Mocha may start itself again with other Node options, so the report's name travels in the environment.
  process.env.WHEELHOUSE_MOCHA_REPORT = openReport(".jsonl");
  drop(/^(--reporter|-R)(=|$)/, /^[^-]/);
  return ["--reporter", path.join(__dirname, "mocha.cjs"), "--no-bail"];
}

/** Node wants a destination for each reporter once there are two, and has read its options by now: start it again. */
function giveReporterADestination() {
  const given = [...(process.env.NODE_OPTIONS ?? "").split(" "), ...process.execArgv];
  const reporters = given.filter((word) => /^--test-reporter(=|$)/.test(word));
  const destinations = given.filter((word) => word.startsWith("--test-reporter-destination"));
  if (reporters.length !== destinations.length + 1) return;
  const args = ["--test-reporter-destination=stdout", ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1);
}
