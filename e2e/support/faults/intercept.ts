import { AsyncLocalStorage } from "node:async_hooks";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import type { Fault } from "./fault";

const real = { ...fs };
const mutating =
  "appendFile chmod copyFile cp link mkdir mkdtemp open rename rm rmdir symlink truncate unlink writeFile";
const errorCodes = ["EIO", "EACCES", "ENOSPC"];

/**
 * Runs `act`, noting in `scratch`/operations each of its calls of node:fs or git that may write, and has it meet
 * `fault`. `scratch` holds git.sh under the name `git`, and is first on the PATH.
 */
export async function intercept(scratch: string, git: string, fault: Fault | null, act: () => unknown) {
  const [operations, struck] = [path.join(scratch, "operations"), path.join(scratch, "struck")];
  const plan = Object.entries({
    git,
    victim: process.pid,
    name: fault?.name,
    nth: fault?.nth,
    harm: fault?.harm,
    blocks: fault?.blocks,
  });
  real.writeFileSync(path.join(scratch, "plan"), plan.map(([key, value = ""]) => `${key}='${value}'\n`).join(""));
  real.writeFileSync(operations, "");
  real.rmSync(struck, { force: true });
  const counts = new Map<string, number>();
  // Also false inside a call, since Node makes some of them out of others.
  let watching = true;
  // What an earlier test left to finish, such as a browser that closes when idle, is no part of the action.
  const inAction = new AsyncLocalStorage<true>();

  const meet = (name: string, [first, second]: unknown[]): Error | null => {
    if (/open/.test(name) && !opensToWrite(second)) return null;
    real.appendFileSync(operations, `${name}\t${JSON.stringify(String(first))}\n`);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const isTheOne = name === fault?.name && counts.get(name) === fault.nth;
    if (!fault || !(isTheOne || (fault.harm === "stays-broken" && real.existsSync(struck)))) return null;
    real.writeFileSync(struck, "");
    if (fault.harm === "full-disk" || fault.harm === "kill-midway") doHalf(name, first, second);
    if (fault.harm.startsWith("kill")) process.kill(process.pid, "SIGKILL");
    const code = fault.harm === "full-disk" ? "ENOSPC" : (fault.errorCode ?? errorCodes[fault.nth % errorCodes.length]);
    return Object.assign(new Error(`${code}: made to fail, ${name} '${first}'`), { code, path: first });
  };

  const undo = mutating.split(" ").flatMap((call) => [
    wrap(fs.promises, call, `promises.${call}`, (error) => Promise.reject(error)),
    wrap(fs, call, call, (error, args) => process.nextTick(args.at(-1), error)),
    wrap(fs, `${call}Sync`, `${call}Sync`, (error) => {
      throw error;
    }),
  ]);
  function wrap(owner, key: string, name: string, refuse: (error: Error, args) => unknown): () => void {
    const original = owner[key];
    owner[key] = (...args: unknown[]) => {
      if (!inAction.getStore() || !watching) return original(...args);
      watching = false;
      try {
        const error = meet(name, args);
        return error ? refuse(error, args) : original(...args);
      } finally {
        watching = true;
      }
    };
    return () => {
      owner[key] = original;
    };
  }
  syncBuiltinESMExports();

  try {
    return await inAction.run(true, act);
  } finally {
    inAction.disable();
    for (const putBack of undo) putBack();
    syncBuiltinESMExports();
    real.writeFileSync(path.join(scratch, "plan"), `git='${git}'\n`);
  }
}

function doHalf(name: string, first, second): void {
  const [file, content] = /copyFile/.test(name) ? [second, real.readFileSync(first)] : [first, second];
  const bytes = typeof content === "string" || content instanceof Uint8Array ? Buffer.from(content) : Buffer.alloc(0);
  real.writeFileSync(file, bytes.subarray(0, bytes.length >> 1), { flag: /append/.test(name) ? "a" : "w" });
}

function opensToWrite(flags: unknown): boolean {
  if (typeof flags === "number") return (flags & (fs.constants.O_WRONLY | fs.constants.O_RDWR)) !== 0;
  return typeof flags === "string" && /[wa+]/.test(flags);
}
