import { spawn } from "node:child_process";
import { once } from "node:events";
import { root } from "./root.mjs";

/**
 * Runs a set-up program quietly. If it fails, the error holds the end of what it printed.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export async function runProgram(program, args, env = {}) {
  const child = spawn(program, args, {
    cwd: root,
    env: { ...process.env, NO_COLOR: "1", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output = (output + chunk).slice(-4000);
    });
  }

  // Left running, it would go on writing after our lock is gone.
  const stopBoth = () => {
    child.kill();
    process.exit(1);
  };
  process.once("SIGTERM", stopBoth);
  const [exitCode] = await once(child, "close").finally(() => process.off("SIGTERM", stopBoth));
  if (exitCode !== 0) throw new Error(`${[program, ...args].join(" ")} failed with ${exitCode}.\n${output.trim()}`);
}
