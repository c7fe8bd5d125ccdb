import { createReadStream, existsSync } from "node:fs";
import { mkdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { execa } from "execa";
import { type CommandEnd, commandEndSchema } from "../domain/live/release";
import { isAlive } from "../store/leases/holder";
import { inPackage } from "../store/paths";

export type Once = {
  /** A folder that stands for this one run. */
  record: string;
  command: string;
  cwd: string;
  env: Record<string, string | undefined>;
  timeoutMs: number;
};

const keptBytes = 50_000;

/**
 * The owner's own command, with their rights, at most once however often this is called. It outlives this process, and a
 * later call waits for it. An abort stops the waiting, and not the command.
 */
export async function runOnce(
  { record, command, cwd, env, timeoutMs }: Once,
  signal: AbortSignal,
): Promise<CommandEnd> {
  const claim = path.join(record, "claim");
  const ending = path.join(record, "ending");
  const output = path.join(record, "output");
  if (!existsSync(claim)) {
    await mkdir(record, { recursive: true, mode: 0o700 });
    const args = [inPackage("lib/sandbox/scripts/run-once.mjs"), record, String(timeoutMs), command];
    const options = {
      cwd,
      env,
      extendEnv: false,
      detached: true,
      cleanup: false,
      stdio: "ignore",
      reject: false,
    } as const;
    const runner = execa(process.execPath, args, options);
    runner.unref();
    let failure: string | undefined;
    void runner.then(({ shortMessage }) => {
      failure = shortMessage ?? "";
    });
    while (!existsSync(claim) && failure === undefined) await sleep(20, undefined, { signal });
    if (!existsSync(claim)) return { ending: "failed", output: failure ?? "" };
  }

  const { pid, at }: { pid: number; at: number } = JSON.parse(await readFile(claim, "utf8"));
  // After a restart of the computer, its process id may be another program's.
  while (!existsSync(ending) && isAlive(pid) && Date.now() < at + timeoutMs + 10_000)
    await sleep(100, undefined, { signal });
  return commandEndSchema.parse({
    ending: existsSync(ending) ? await readFile(ending, "utf8") : "lost",
    output: existsSync(output) ? await readEnd(output) : "",
  });
}

async function readEnd(file: string): Promise<string> {
  const start = Math.max(0, (await stat(file)).size - keptBytes);
  const end = await text(createReadStream(file, { start, end: start + keptBytes }));
  // A line that was cut could hold half a secret, which nothing would know for one.
  return stripVTControlCharacters(start > 0 ? end.replace(/^.*/, "") : end);
}
