import { z } from "zod";
import { readFileAt } from "./git";
import { placeFile } from "./inside";

const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.unknown()).default({}) });
type Scripts = Record<string, unknown>;
type Manifest = z.infer<typeof manifestSchema>;

/** Two versions of a project, and the command lines whose scripts matter. */
export type ScriptUse = { base: string; version: string; lines: string[]; except?: string[] };

/**
 * `npm test` runs whatever package.json says, and the builder can edit that. This puts the copy's package.json as
 * `version` has it, but with the scripts that `lines` reach as `base` has them. The copy must be restored afterwards.
 */
export async function freezeScripts(folder: string, use: ScriptUse): Promise<void> {
  const { frozen, current, changed } = await compareScripts(folder, use);
  if (!current) return;
  const scripts = { ...current.scripts, ...Object.fromEntries(changed.map((name) => [name, frozen[name]])) };
  const text =
    changed.length > 0
      ? `${JSON.stringify({ ...current, scripts }, null, 2)}\n`
      : await readFileAt(folder, use.version, "package.json");
  await placeFile(folder, "package.json", text);
}

export async function changesScripts(folder: string, use: ScriptUse): Promise<boolean> {
  return (await compareScripts(folder, use)).changed.length > 0;
}

async function compareScripts(
  folder: string,
  { base, version, lines, except = [] }: ScriptUse,
): Promise<{ frozen: Scripts; current: Manifest | null; changed: string[] }> {
  const [before, current] = await Promise.all([readManifest(folder, base), readManifest(folder, version)]);
  const frozen = before?.scripts ?? {};
  const changed = reachedScripts(frozen, lines, except).filter(
    (name) => current && frozen[name] !== current.scripts[name],
  );
  return { frozen, current, changed };
}

/** Those named in the lines or in each other, with their `pre` and `post` scripts, whether or not these exist yet. */
function reachedScripts(scripts: Scripts, lines: string[], except: string[]): string[] {
  const reached = new Set<string>();
  const waiting = [...lines];
  for (const line of waiting) {
    const words = line.split(/[\s"';&|()]+/);
    // `lint:*` is how npm-run-all names several.
    const named = Object.keys(scripts).filter((name) =>
      words.some((word) => word === name || (/.\*$/.test(word) && name.startsWith(word.replace(/\*+$/, "")))),
    );
    const wanted = named.filter((name) => !except.includes(name));
    for (const name of wanted.flatMap((each) => [`pre${each}`, each, `post${each}`])) {
      if (!reached.has(name)) waiting.push(String(scripts[name] ?? ""));
      reached.add(name);
    }
  }
  return [...reached];
}

/** Null when it is missing or broken, in which case the project's commands fail by themselves. */
async function readManifest(folder: string, version: string): Promise<Manifest | null> {
  try {
    // Trimming drops a byte order mark, which npm accepts.
    return manifestSchema.parse(JSON.parse((await readFileAt(folder, version, "package.json"))?.trim() ?? ""));
  } catch {
    return null;
  }
}
