/** One call that changes something. It is known by its name, and by which call of that name it is, from 1. */
export type Operation = { name: string; nth: number; about: string };

/**
 * What goes wrong at an operation.
 * - `error`: it does nothing, and fails.
 * - `full-disk`: it gets part of the way, and fails.
 * - `git-killed`: git dies part of the way, and leaves its locks. Wheelhouse lives.
 * - `stays-broken`: it fails, and so does every later operation, those that would clear up among them.
 * - `kill`: Wheelhouse is killed just before it.
 * - `kill-midway`: it gets part of the way, and Wheelhouse is killed with it.
 */
export type Harm = "error" | "full-disk" | "git-killed" | "stays-broken" | "kill" | "kill-midway";

/** `blocks`: git gets as far as the first file that is larger than this many blocks of 512 bytes. */
export type Fault = Operation & { harm: Harm; blocks?: number; errorCode?: string };

/** Git is stopped at its first byte, and again inside a file of this size. Put one between two small files. */
export const largeText = (line: string): string => `${line}\n`.repeat(Math.ceil(40_000 / (line.length + 1)));

export function isKill({ harm }: Fault): boolean {
  return harm.startsWith("kill");
}

export function faultsAt(operation: Operation): Fault[] {
  const at = (harm: Harm, blocks?: number): Fault => ({ ...operation, harm, blocks });
  const always = [at("error"), at("stays-broken"), at("kill")];
  if (operation.name.startsWith("git "))
    return [
      ...always,
      at("full-disk", 32),
      at("git-killed", 0),
      at("git-killed", 32),
      at("kill-midway", 0),
      at("kill-midway", 32),
    ];
  return /writeFile|appendFile|copyFile/.test(operation.name)
    ? [...always, at("full-disk"), at("kill-midway")]
    : always;
}
