import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { execaNode } from "execa";
import fc from "fast-check";
import { onTestFinished } from "vitest";
import { findGit } from "../../../lib/sandbox/programs/find-git";
import { inPackage } from "../../../lib/store/paths";
import { temporaryFolder } from "../temporary-folder";
import { type Fault, faultsAt, type Harm, isKill, type Operation } from "./fault";
import { intercept } from "./intercept";

/** What the action gave or threw. One that was killed did neither. `fault` is null for the clean run. */
export type Run = { fault: Fault | null; killed: boolean; result?: unknown; error?: unknown };

type Trial = {
  /** An exported function, by its file's path from the top of the repository. */
  action: { file: string; name: string };
  /** Before each run: lays out the old state afresh, and gives the action's arguments as plain data. */
  arrange: () => unknown[] | Promise<unknown[]>;
  /** After each run, with nothing harmed any more: is it wholly old or new, is the message true, does a retry work? */
  check: (run: Run) => void | Promise<void>;
  /** How many of each to try, picked by `seed`. A kill costs the start of a process. */
  failures?: number | "all";
  kills?: number | "all";
  without?: Harm[];
  only?: (fault: Fault) => boolean;
  /** For node:fs. Without it, EIO, EACCES and ENOSPC take turns. */
  errorCode?: string;
  seed?: number;
};

/** Runs the action once unharmed, to find its operations, and then once for each fault. Gives the faults that it tried. */
export async function tryFaults(trial: Trial): Promise<Fault[]> {
  const { action, arrange, check, failures = "all", kills = "all", without = [], only = () => true, seed = 1 } = trial;
  const git = await findGit();
  const scratch = temporaryFolder({ git: readFileSync(path.join(import.meta.dirname, "git.sh"), "utf8") });
  const act = (await import(inPackage(action.file)))[action.name];
  const ownPath = process.env.PATH;
  const PATH = `${scratch}${path.delimiter}${ownPath}`;
  let program: string | undefined;

  const run = async (fault: Fault | null): Promise<Run> => {
    const args = await arrange();
    if (fault && isKill(fault)) {
      program ??= await bundle(action);
      const input = JSON.stringify({ scratch, git, fault, args });
      const child = await execaNode(program, { input, env: { PATH }, nodeOptions: [], reject: false });
      if (child.signal !== "SIGKILL") throw new Error(`It was not killed: ${child.stderr}`);
      return { fault, killed: true };
    }
    process.env.PATH = PATH;
    try {
      return { fault, killed: false, result: await intercept(scratch, git, fault, () => act(...args)) };
    } catch (error) {
      return { fault, killed: false, error };
    } finally {
      process.env.PATH = ownPath;
    }
  };

  const clean = await run(null);
  const all = readOperations(scratch)
    .flatMap(faultsAt)
    .filter((fault) => !without.includes(fault.harm) && only(fault));
  await check(clean);
  if (all.length === 0) throw new Error(`${action.name} has no such operation`);
  const faults = [
    ...pick(
      all.filter((fault) => !isKill(fault)),
      failures,
      seed,
    ),
    ...pick(all.filter(isKill), kills, seed),
  ];
  for (const fault of faults) {
    try {
      const harmed = await run({ ...fault, errorCode: trial.errorCode });
      if (!existsSync(path.join(scratch, "struck"))) throw new Error("This run never came to that operation");
      await check(harmed);
    } catch (error) {
      (error as Error).message = `At ${JSON.stringify(fault)}: ${(error as Error).message}`;
      throw error;
    }
  }
  return faults;
}

function readOperations(scratch: string): Operation[] {
  const lines = readFileSync(path.join(scratch, "operations"), "utf8").split("\n").filter(Boolean);
  const calls = lines.map((line) => line.split("\t"));
  return calls.map(([name = "", about = ""], index) => {
    return { name, nth: calls.slice(0, index + 1).filter(([other]) => other === name).length, about };
  });
}

function pick(faults: Fault[], count: number | "all", seed: number): Fault[] {
  if (count === "all" || count >= faults.length) return faults;
  return (
    fc.sample(fc.noBias(fc.subarray(faults, { minLength: count, maxLength: count })), { seed, numRuns: 1 })[0] ?? []
  );
}

/** As deep in the repository as the real bundles, so that it finds the same packages and files. */
async function bundle({ file, name }: Trial["action"]): Promise<string> {
  const outfile = inPackage("dist/faults", `${randomUUID()}.mjs`);
  onTestFinished(() => rmSync(outfile, { force: true }));
  const contents = `
    import { json } from "node:stream/consumers";
    import { intercept } from "./intercept";
    import { ${name} as act } from ${JSON.stringify(inPackage(file))};
    const { scratch, git, fault, args } = await json(process.stdin);
    await intercept(scratch, git, fault, () => act(...args));
    process.exit();`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  await build({
    stdin,
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    logLevel: "error",
  });
  return outfile;
}
