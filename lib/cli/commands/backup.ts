import { stat } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { saveBackup } from "../../owner/backup/make-backup";
import { listFoldersBehind } from "../../owner/backup/restore/catch-up";
import { restoreBackup } from "../../owner/backup/restore/restore-backup";
import { backupWords } from "../../wording/backup-words";
import { count } from "../../wording/count";
import { exitCodes, print, printJson, refuse } from "../output";

/** `wheelhouse backup FILE` */
export function backup(args: string[]): Promise<number> {
  return withFile("backup", args, async (file, json) => {
    const saved = await saveBackup(file);
    if (!saved.ok) return refuse(saved.problem, json);
    const { headline, held, leftOut, folders } = backupWords(saved.value);
    const lines = [`Saved a backup at ${file}. ${headline}`, ...indented(held)];
    if (leftOut.length > 0) lines.push("These are left out, so keep them some other way:", ...indented(leftOut));
    if (json) printJson({ file, bytes: (await stat(file)).size, keysHeld: held, leftOut });
    else print([...lines, ...folders].join("\n"));
    return exitCodes.good;
  });
}

/** `wheelhouse restore FILE` */
export function restore(args: string[]): Promise<number> {
  return withFile("restore", args, async (file, json) => {
    const result = await restoreBackup(file);
    if (!result.ok) return refuse(result.problem, json);
    const { madeAt, projects, missingFolders, leftOut, setAside, enterAgain, problems } = result.value;
    const lines = [
      `Restored ${count(projects, "project")}, as of ${new Date(madeAt).toLocaleString("en-GB")}.`,
      ...(setAside ? [`What was here before is in ${setAside}. Settings can bring it back.`] : []),
      ...missingFolders.map((folder) => `A project's folder is not on this computer. Put it at ${folder}.`),
      ...leftOut.map((link) => `Left out ${link}, a link that leads out of its project.`),
      ...problems.map(({ cause, next }) => `${cause} ${next}`),
      ...(await listFoldersBehind()).map(({ sentence }) => `${sentence} See Restore, under Settings.`),
      ...(enterAgain.length > 0 ? ["Enter these again. Restore, under Settings, leads to each:"] : []),
      ...indented(enterAgain),
    ];
    if (json) printJson(result.value);
    else print(lines.join("\n"));
    return exitCodes.good;
  });
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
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
