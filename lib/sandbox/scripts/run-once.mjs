// Runs a publish command to its end, whatever becomes of whoever asked: half a deployment is worse than a whole one.
// Arguments: the folder of its record, the time limit in milliseconds, the command.
import { spawn } from "node:child_process";
import { fstatSync, linkSync, openSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

const [record = "", timeoutMs, command = ""] = process.argv.slice(2);
const mostOutputBytes = 100_000_000;
/** @param {string} name */
const inRecord = (name) => path.join(record, name);

// A link is made whole or not at all, so of any number of us only one goes on.
writeFileSync(inRecord(`claim-${process.pid}`), JSON.stringify({ pid: process.pid, at: Date.now() }));
try {
  linkSync(inRecord(`claim-${process.pid}`), inRecord("claim"));
} catch {
  process.exit(0);
}

// A file and not a pipe, so that a server which the command leaves running can go on writing.
const output = openSync(inRecord("output"), "a", 0o600);
const child = spawn("/bin/sh", ["-c", command], { detached: true, stdio: ["ignore", output, output] });
let isOverdue = false;
const endIt = () => {
  isOverdue = true;
  if (child.pid) process.kill(-child.pid, "SIGKILL");
};
/** @param {string} ending */
const leave = (ending) => {
  writeFileSync(inRecord("ending.draft"), ending);
  renameSync(inRecord("ending.draft"), inRecord("ending"));
  process.exit(0);
};
setTimeout(endIt, Number(timeoutMs));
setInterval(() => fstatSync(output).size > mostOutputBytes && endIt(), 250);
child.on("error", () => leave("failed"));
child.on("exit", (code) => leave(isOverdue ? "timed-out" : code === 0 ? "done" : "failed"));
