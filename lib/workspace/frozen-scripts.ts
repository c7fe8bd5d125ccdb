import { z } from "zod";
import { readFileAt } from "./git";
import { placeFile } from "./inside";

const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.unknown()).default({}) });

/**
 * `npm test` runs whatever package.json says, and the builder can edit that. So while checks run, its scripts are those
 * of `base`, with no new `pre` or `post` script. The copy must be restored afterwards.
 */
export async function freezeScripts(folder: string, base: string, version: string): Promise<void> {
  const [frozen, current] = await Promise.all([readManifest(folder, base), readManifest(folder, version)]);
  if (!frozen || !current) return;
  const added = Object.entries(current.scripts).filter(
    ([name]) => !(name.replace(/^(pre|post)/, "") in frozen.scripts),
  );
  const scripts = { ...Object.fromEntries(added), ...frozen.scripts };
  const names = Object.keys({ ...scripts, ...current.scripts });
  if (names.every((name) => scripts[name] === current.scripts[name])) return;
  await placeFile(folder, "package.json", `${JSON.stringify({ ...current, scripts }, null, 2)}\n`);
}

/** Null when it is missing or broken, in which case the project's commands fail by themselves. */
async function readManifest(folder: string, version: string): Promise<z.infer<typeof manifestSchema> | null> {
  try {
    // Trimming drops a byte order mark, which npm accepts.
    return manifestSchema.parse(JSON.parse((await readFileAt(folder, version, "package.json"))?.trim() ?? ""));
  } catch {
    return null;
  }
}
