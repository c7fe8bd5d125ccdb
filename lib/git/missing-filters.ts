import type { TrustedResult } from "../sandbox/run-trusted";

/** A filter, such as Git LFS, that git's settings name and this computer lacks. */
export type MissingFilter = { name: string; required: boolean };
type AskGit = (args: string[]) => Promise<TrustedResult>;

/** Long enough to serve a step's many calls, and short enough to notice that the owner has installed one. */
const rememberedMs = 10_000;
const remembered = new Map<string, { at: number; filters: Promise<MissingFilter[]> }>();

export function findMissingFilters(folder: string, ask: AskGit): Promise<MissingFilter[]> {
  for (const [key, { at }] of remembered) if (Math.abs(Date.now() - at) > rememberedMs) remembered.delete(key);
  const known = remembered.get(folder) ?? { at: Date.now(), filters: look(ask) };
  remembered.set(folder, known);
  return known.filters;
}

/** With these settings git passes such files through as they are, where it would have died. */
export function switchedOff(filters: MissingFilter[]): string[] {
  const off = ["process=", "clean=", "smudge=", "required=false"];
  return filters.flatMap(({ name }) => off.flatMap((setting) => ["-c", `filter.${name}.${setting}`]));
}

async function look(ask: AskGit): Promise<MissingFilter[]> {
  const { stdout } = await ask(["config", "-z", "--get-regexp", "^filter\\."]);
  const filters = new Map<string, Record<string, string>>();
  for (const [, name = "", key = "", value = "true"] of stdout.matchAll(/filter\.([^\n\0]+)\.(\w+)(?:\n([^\0]*))?\0/g))
    filters.set(name, { ...filters.get(name), [key]: value });

  const missing: MissingFilter[] = [];
  for (const [name, { process, clean, smudge, required = "" }] of filters) {
    const commands = process ? [process] : [clean, smudge].flatMap((command) => command || []);
    const present = await Promise.all(commands.map((command) => isInstalled(command, ask)));
    if (commands.length === 0 || present.includes(false))
      missing.push({ name, required: /^(true|yes|on|1)$/i.test(required) });
  }
  return missing;
}

/** Asked through git, which adds its own folder to the `PATH` of a filter. */
async function isInstalled(command: string, ask: AskGit): Promise<boolean> {
  const words = command.replace(/^\s*(\w+=\S*\s+)*/, "").replace(/^git\s+lfs\b/, "git-lfs");
  const program = /^"([^"]+)"|^'([^']+)'|^(\S+)/.exec(words)?.slice(1).find(Boolean) ?? "";
  // Only the shell can say what such a word means, so the filter is left to run.
  if (/[$~`\\({]/.test(program)) return true;
  return (await ask(["-c", "alias.has-program=!command -v", "has-program", program])).exitCode === 0;
}
