import { execa } from "execa";

export type TrustedOptions = {
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** It gets `env` alone, and none of ours. */
  alone?: boolean;
  input?: string;
  timeoutMs?: number;
};
export type TrustedResult = { exitCode: number | null; timedOut: boolean; stdout: string; stderr: string };

/** Our variables, less our own settings: those may hold the builder's key, and are none of git's business. */
export function withoutOwnSettings(): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("WHEELHOUSE_")));
}

/** The trusted profile: the engine's own programs, with the owner's rights. Never for anything a builder wrote. */
export async function runTrusted(
  program: string,
  args: string[],
  { cwd, env, alone = false, input = "", timeoutMs = 120_000 }: TrustedOptions = {},
): Promise<TrustedResult> {
  const result = await execa(program, args, {
    cwd,
    env,
    extendEnv: !alone,
    input,
    timeout: timeoutMs,
    reject: false,
    stripFinalNewline: false,
  });
  const neverRan = result.exitCode === undefined && !result.timedOut;
  return {
    exitCode: result.exitCode ?? null,
    timedOut: result.timedOut,
    stdout: result.stdout ?? "",
    stderr: neverRan ? (result.shortMessage ?? "") : (result.stderr ?? ""),
  };
}

/** Hands the terminal to a program until it ends. Gives whether it went well. */
export async function runInTerminal(
  [program = "", ...args]: string[],
  env: Record<string, string>,
  cwd: string,
): Promise<boolean> {
  return !(await execa(program, args, { env, cwd, extendEnv: false, stdio: "inherit", reject: false })).failed;
}
