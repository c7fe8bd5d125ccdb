// Loaded into every Node process of a test command. In a test runner, it adds the options that make it report to us,
// and that make it end though a test left a server or a database connection open.
const { existsSync, readFileSync, realpathSync } = require("node:fs");
const path = require("node:path");
const { isMainThread } = require("node:worker_threads");
const { openReport, stopWatchingChildren } = require("./report.cjs");

/** @type {[RegExp, (program: string) => string[]][]} */
const runners = [
  [
    /\/vitest\/vitest\.mjs$/,
    () => ["--reporter=default", "--reporter=json", `--outputFile.json=${openReport(".json")}`],
  ],
  [/\/(jest(-cli)?\/bin\/jest|react-scripts\/scripts\/test)\.js$/, jestOptions],
  [/\/mocha\/bin\/_?mocha(\.js)?$/, mochaOptions],
  [/\/ava\/(entrypoints\/)?cli\.m?js$/, () => ["--tap"]],
];

const runsNoTests = /^--(version|help|clearCache|listTests|showConfig)$/;

if (isMainThread && process.env.WHEELHOUSE_REPORTS) {
  const script = process.argv[1] ?? "";
  const program = existsSync(script) ? realpathSync(script) : script;
  const options = runners.find(([pattern]) => pattern.test(program))?.[1];
  if (process.env.NODE_TEST_CONTEXT) stopWatchingChildren();
  else if (options && !process.argv.some((word) => runsNoTests.test(word))) takeOver(options(program));
  // Yarn starts scripts with its own Node and not the one on the path, which would skip our stand-in.
  else if (/\/yarn[^/]*$/.test(program)) process.execPath = path.join(process.env.WHEELHOUSE_REPORTS, "bin/node");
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
  return ["--json", `--outputFile=${openReport(".json")}`, "--bail=0", "--forceExit"];
}

/** @param {string} program */
function mochaOptions(program) {
  // Mocha may start itself again with other Node options, so the report's name travels in the environment.
  process.env.WHEELHOUSE_MOCHA_REPORT = openReport(".jsonl");
  drop(/^(--reporter|-R)(=|$)/, /^[^-]/);
  const { version } = JSON.parse(readFileSync(path.join(program, "../../package.json"), "utf8"));
  const knowsNoBail = Number.parseInt(version, 10) >= 6;
  return ["--reporter", path.join(__dirname, "mocha.cjs"), "--exit", ...(knowsNoBail ? ["--no-bail"] : [])];
}
