import { stat } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { saveBackup } from "../owner/backup/make-backup";
import { restoreBackup } from "../owner/backup/restore-backup";
import { count } from "../words/count";
import { exitCodes, print, printJson, refuse } from "./output";

/** `wheelhouse backup FILE` */
export function backup(args: string[]): Promise<number> {
  return withFile("backup", args, async (file, json) => {
    const saved = await saveBackup(file);
    if (!saved.ok) return refuse(saved.problem, json);
    if (json) printJson({ file, bytes: (await stat(file)).size });
    else print(`Saved a backup at ${file}. It holds no keys, and no app whose folder you chose yourself.`);
    return exitCodes.good;
  });
}

/** `wheelhouse restore FILE` */
export function restore(args: string[]): Promise<number> {
  return withFile("restore", args, async (file, json) => {
    const result = await restoreBackup(file);
    if (!result.ok) return refuse(result.problem, json);
    const { madeAt, projects, missingFolders, leftOut, setAside } = result.value;
    const lines = [
      `Restored ${count(projects, "project")}, as of ${new Date(madeAt).toLocaleString("en-GB")}.`,
      ...(setAside ? [`What was here before is in ${setAside}.`] : []),
      ...missingFolders.map((folder) => `A project's folder is not on this computer. Put it at ${folder}.`),
      ...leftOut.map((link) => `Left out ${link}, a link that leads out of its project.`),
      "A backup holds no keys. On a new computer, enter them again under Settings.",
    ];
    if (json) printJson(result.value);
    else print(lines.join("\n"));
    return exitCodes.good;
  });
}

async function withFile(
  command: string,
  args: string[],
  use: (file: string, json: boolean) => Promise<number>,
): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: "boolean" } } });
  const [file, extra] = positionals;
  const json = values.json ?? false;
  if (file && extra === undefined) return use(path.resolve(file), json);
  const cause = file ? `This command did not expect "${extra}".` : "Name the backup's file.";
  return refuse({ cause, next: `Run wheelhouse ${command} FILE.` }, json);
}
