import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import { execa, type ResultPromise } from "execa";
import { shellQuoted } from "../domain/escaping/shell-quoted";
import { endGroup } from "./process/supervise";
import { type TrustedOptions, withoutOwnSettings } from "./run-trusted";

export type OftenOptions = TrustedOptions & {
  /** A program that prints more is ended. */
  mostBytes?: number;
  /** It leaves no child behind even when it dies, so its shell can be used again. */
  endsAlone?: boolean;
};
export type OftenResult = { exitCode: number | null; timedOut: boolean; stdout: Buffer; stderr: string };

type Shell = { child: ResultPromise<typeof shellOptions>; environment: string };
/** `wentOn`: more was written after the program had ended. */
type Output = { bytes: Buffer; exitCode: number; wentOn: boolean };

const shellOptions = { extendEnv: false, detached: true, buffer: false, reject: false, cwd: "/" } as const;
const mostIdleShells = 4;
const usualMostBytes = 100_000_000;
/** Git's exit code for a fatal error. Those above it stand for signals. */
const fatal = 128;
const idle: Shell[] = [];

/**
 * The trusted profile, for the hundreds of short git calls in a goal. Starting a process from ours means copying the map of
 * all our memory, which takes several times as long as git does. So a small shell that stays open starts them instead.
 */
export async function runOften(
  program: string,
  args: string[],
  { cwd = "/", env, input = "", timeoutMs = 120_000, mostBytes = usualMostBytes, endsAlone }: OftenOptions,
): Promise<OftenResult> {
  const command = [program, ...args].map(shellQuoted).join(" ");
  const call = `cd -- ${shellQuoted(cwd)} && ${setVariables(env)}exec ${command}`;
  const line = input ? `${printed(input)} | (${call})` : `(${call})</dev/null`;
  const shell = takeShell();
  const { child } = shell;
  const mark = randomUUID();
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    end(shell);
  }, timeoutMs);

  const outputs = [child.stdout, child.stderr].map((stream) => readUntil(stream, mark, mostBytes, () => end(shell)));
  child.stdin.write(`${line}; set -- $?; printf '${mark}%03d' $1; printf '${mark}%03d' $1 >&2\n`);
  const [stdout, stderr] = await Promise.all(outputs);
  clearTimeout(timer);
  // A program that died may have left a child behind, whose last words must not reach the next caller.
  const mayLeaveChild = (code: number): boolean => code > fatal || (code === fatal && !endsAlone);
  const isQuiet = [stdout, stderr].every((output) => output && !output.wentOn && !mayLeaveChild(output.exitCode));
  if (isQuiet && idle.length < mostIdleShells) idle.push(shell);
  else end(shell);
  return {
    exitCode: stdout?.exitCode ?? null,
    timedOut,
    stdout: stdout?.bytes ?? Buffer.alloc(0),
    stderr: stderr?.bytes.toString() ?? `${program} did not run to its end.`,
  };
}

/** A shell's words cannot hold a NUL, but its `printf` can write one. */
function printed(input: string): string {
  return `printf %b ${shellQuoted(input.replaceAll("\\", "\\\\").replaceAll("\0", "\\0000"))}`;
}

/** Set for the one call, so that calls with different variables can share a shell. */
function setVariables(env: OftenOptions["env"] = {}): string {
  return Object.entries(env)
    .map(([name, value]) =>
      value === undefined ? `unset ${shellQuoted(name)}` : `export ${shellQuoted(`${name}=${value}`)}`,
    )
    .map((command) => `${command} && `)
    .join("");
}

function takeShell(): Shell {
  const env = withoutOwnSettings();
  const environment = JSON.stringify(env);
  for (let shell = idle.pop(); shell; shell = idle.pop()) {
    if (shell.environment === environment && shell.child.stdout.readable) return shell;
    end(shell);
  }
  const child = execa("/bin/sh", [], { ...shellOptions, env });
  // It never keeps our process alive, and ends by itself when its input closes. The timer covers a call under way.
  for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Socket | undefined)?.unref();
  return { child, environment };
}

function end({ child }: Shell): void {
  if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) endGroup(child.pid);
}

/** Null when the shell ended first. */
function readUntil(stream: Readable, mark: string, mostBytes: number, overflow: () => void): Promise<Output | null> {
  const ending = mark.length + 3;
  const chunks: Buffer[] = [];
  let size = 0;
  let recent = Buffer.alloc(0);
  return new Promise((resolve) => {
    const finish = (result: Output | null): void => {
      stream.off("data", add).off("close", closed);
      resolve(result);
    };
    const closed = (): void => finish(null);
    const add = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      recent = Buffer.concat([recent.subarray(-ending), chunk]);
      const at = recent.indexOf(mark);
      const fromMark = recent.length - at;
      if (size > mostBytes) overflow();
      else if (at >= 0 && fromMark >= ending)
        finish({
          bytes: Buffer.concat(chunks, size - fromMark),
          exitCode: Number(recent.toString("latin1", at + mark.length, at + ending)),
          wentOn: fromMark > ending,
        });
    };
    stream.on("data", add).on("close", closed);
  });
}
