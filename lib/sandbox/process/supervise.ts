import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { execa } from "execa";
import type { ProcessResult, Sandbox } from "../types";
import { cappedOutput } from "./capped-output";

export type ProcessLaunch = Pick<Sandbox, "avoidsRoot" | "services"> & {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
};

/** Printed just before the command itself starts, so that a sandbox that failed is never taken for a failed command. */
export const startedMark = "[wheelhouse: started]";

// Standard input is a lifeline: it closes however our process ends, and the watcher then ends the whole group.
const watcher = `
exec 3<&0 </dev/null 2>&1
( { read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & )
exec "$@" 3<&-`;

/** Runs a process in a group of its own, within a time limit, and leaves nothing of it running. */
export async function supervise(
  launch: ProcessLaunch,
  timeoutMs: number,
  signal?: AbortSignal,
  onOutput: (chunk: string) => void = () => {},
): Promise<ProcessResult> {
  if (signal?.aborted) return { ending: "cancelled", exitCode: null, output: "" };
  const child = execa("/bin/sh", ["-c", watcher, "sh", ...launch.argv], {
    cwd: launch.cwd,
    env: launch.env,
    extendEnv: false,
    detached: true,
    buffer: false,
    reject: false,
    stderr: "ignore",
  });
  const { pid } = child;
  if (pid === undefined) return { ending: "could-not-start", exitCode: null, output: (await child).shortMessage ?? "" };

  const output = cappedOutput();
  child.stdout.setEncoding("utf8").on("data", output.add).on("data", onOutput);
  let interruption: ProcessResult["ending"] | undefined;
  const interrupt = (ending: ProcessResult["ending"]): void => {
    interruption ??= ending;
    endGroup(pid);
  };
  const cancel = (): void => interrupt("cancelled");
  const timer = setTimeout(interrupt, timeoutMs, "timed-out");
  signal?.addEventListener("abort", cancel);

  const [exitCode] = (await once(child, "exit")) as [number | null];
  clearTimeout(timer);
  signal?.removeEventListener("abort", cancel);
  endGroup(pid);
  // With no sandbox, a process that left the group could hold the pipe open for ever.
  await Promise.race([child, delay(2000, undefined, { ref: false })]);
  child.stdout.destroy();

  const text = output.text();
  const ending = interruption ?? (text.includes(startedMark) ? "exited" : "could-not-start");
  return { ending, exitCode: ending === "exited" ? (exitCode ?? 128) : null, output: text.replace(startedMark, "") };
}

export function endGroup(pid: number): void {
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // It has already gone.
  }
}
