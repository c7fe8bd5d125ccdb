import { z } from "zod";
import { jsonOf } from "../../domain/json-of";
import type { History } from "../../git/types";
import type { Checkout } from "../checkout";

const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.unknown()).default({}) });
type Scripts = Record<string, unknown>;
type Manifest = z.infer<typeof manifestSchema>;

/** A package.json, and the command lines whose scripts in it matter. */
export type ScriptsAt = { manifest: string; lines: string[]; except?: string[] };

/** Two versions of a project, and the scripts that matter. */
export type ScriptUse = { base: string; version: string; scripts: ScriptsAt[] };

/**
 * `npm test` runs whatever package.json says, and the builder can edit that. This puts the copy's manifests as `version`
 * has them, but with the scripts that the lines reach as `base` has them. The copy must be restored afterwards.
 */
export async function freezeScripts(
  { files, history }: Pick<Checkout, "files" | "history">,
  use: ScriptUse,
): Promise<void> {
  for (const { manifest, text, frozen } of await compareScripts(history, use))
    if (text !== null) await files.write(manifest, frozen ?? text);
}

/** The manifests in which `version` changes such a script. */
export async function changedScripts(history: History, use: ScriptUse): Promise<string[]> {
  return (await compareScripts(history, use)).filter(({ frozen }) => frozen).map(({ manifest }) => manifest);
}

/** The new text of a manifest, with those scripts as the old text has them. Null when none of them has changed. */
export function withOldScripts(
  before: string | null,
  after: string | null,
  { lines, except = [] }: ScriptsAt,
): string | null {
  const [old, current] = [parseManifest(before)?.scripts ?? {}, parseManifest(after)];
  const changed = reachedScripts(old, lines, except).filter((name) => old[name] !== current?.scripts[name]);
  if (!current || changed.length === 0) return null;
  const scripts = { ...current.scripts, ...Object.fromEntries(changed.map((name) => [name, old[name]])) };
  return `${JSON.stringify({ ...current, scripts }, null, 2)}\n`;
}

function compareScripts(
  history: History,
  { base, version, scripts }: ScriptUse,
): Promise<{ manifest: string; text: string | null; frozen: string | null }[]> {
  return Promise.all(
    scripts.map(async (at) => {
      const [before = null, text = null] = await Promise.all(
        [base, version].map((each) => history.readAt(each, at.manifest)),
      );
      return { manifest: at.manifest, text, frozen: withOldScripts(before, text, at) };
    }),
  );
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
function parseManifest(text: string | null): Manifest | null {
  // Trimming drops a byte order mark, which npm accepts.
  return manifestSchema.safeParse(jsonOf(text?.trim() ?? "")).data ?? null;
}
