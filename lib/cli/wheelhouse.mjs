#!/usr/bin/env node
// Runs before anything is installed or built, so it and ./setup import nothing but Node's own modules.
import { findNodeProblem } from "./setup/node-version.mjs";
import { findSystemProblem } from "./setup/system.mjs";

const args = process.argv.slice(2);
start().then((exitCode) => {
  // Exits once all is written, without waiting for whatever a hung program has left open.
  process.stdout.write("", () => process.stderr.write("", () => process.exit(exitCode)));
});

/** @returns {Promise<number>} */
async function start() {
  const unfit = findSystemProblem(process.platform) || findNodeProblem(process.versions.node);
  if (unfit) return giveUp(unfit);

  // Loaded only now: an old Node could not even parse them.
  const { ensure } = await import("./setup/ensure.mjs");
  const { commandLineSteps, dashboard } = await import("./setup/steps.mjs");
  const problem = await ensure(commandLineSteps);
  if (problem) return giveUp(problem);

  /** @type {typeof import("./main")} */
  const { main } = await import(new URL("../../dist/cli/main.mjs", import.meta.url).href);
  return main(args, () => ensure([dashboard]));
}

/** @param {import("../domain/problem").Problem} problem */
function giveUp(problem) {
  if (args.includes("--json")) console.log(JSON.stringify({ error: problem }, null, 2));
  else console.error(`${problem.cause} ${problem.next}${problem.details ? `\n\nDetails: ${problem.details}` : ""}`);
  return 1;
}
