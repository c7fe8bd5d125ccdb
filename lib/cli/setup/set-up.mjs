// What the npm scripts run first: `node set-up.mjs source|app|tests`.
import { ensure } from "./ensure.mjs";
import { findInstallProblem } from "./global-install.mjs";
import { findNodeProblem } from "./node-version.mjs";
import { root } from "./root.mjs";
import { commandLineSteps, dashboard, sourceSteps } from "./steps.mjs";
import { findSystemProblem } from "./system.mjs";
import { testTools } from "./test-tools.mjs";

/** @type {Record<string, import("./ensure.mjs").Step[]>} */
const targets = {
  source: sourceSteps,
  app: [...commandLineSteps, dashboard],
  tests: [...commandLineSteps, ...testTools, dashboard],
};

const steps = targets[process.argv[2] ?? ""];
if (!steps) throw new Error(`Name one of: ${Object.keys(targets).join(", ")}`);

const problem =
  findSystemProblem(process.platform) ??
  findNodeProblem(process.versions.node) ??
  findInstallProblem(process.env, root) ??
  (await ensure(steps));
if (problem) {
  console.error(`${problem.cause} ${problem.next}\n\n${problem.details ?? ""}`);
  process.exitCode = 1;
}
