import type { Readable, Writable } from "node:stream";
import { execa } from "execa";
import { endGroup, type ProcessLaunch } from "./process/supervise";

export type Piped = {
  input: Writable;
  output: Readable;
  /** Null when a signal ended it. */
  exited: Promise<number | null>;
  /** The end of what it has written to standard error. */
  complaints: () => string;
  end: () => void;
};

const keptCharacters = 2000;

// The third pipe is a lifeline: it closes however our process ends, and the watcher then ends the whole group.
const watcher = `
( { read -r _ <&3; kill -s KILL 0; } </dev/null >/dev/null 2>&1 & )
exec "$@" 3<&-`;

/** Starts a program that we talk to over its standard input and output, in a group of its own. */
export function startPiped({ argv, cwd, env }: ProcessLaunch): Piped {
  const child = execa("/bin/sh", ["-c", watcher, "sh", ...argv], {
    cwd,
    env,
    extendEnv: false,
    detached: true,
    buffer: false,
    reject: false,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  let complaints = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    complaints = (complaints + chunk).slice(-keptCharacters);
  });
  const end = (): void => void (child.pid && endGroup(child.pid));
  // The watcher holds a pipe open, so the promise settles only once the group is gone.
  child.once("exit", end);
  const exited = child.then(({ exitCode, signal, shortMessage }) => {
    if (exitCode === undefined && !signal) complaints ||= shortMessage ?? "";
    return exitCode ?? null;
  });
  return { input: child.stdin, output: child.stdout, exited, complaints: () => complaints.trim(), end };
}
