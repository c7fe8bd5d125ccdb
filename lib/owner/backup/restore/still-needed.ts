import { readFile } from "node:fs/promises";
import type { Withheld } from "../../../domain/backup";
import { redactedMark } from "../../../domain/secrets/redact";
import { databaseFile } from "../../../store/database/connection";
import { readCell } from "../../../store/database/database-file";
import { homeFolder, inHome } from "../../../store/paths";
import { projectNames } from "../../../store/projects/projects";
import { withheldSentence } from "../../../wording/backup-words";
import { builderStatus } from "../../settings/builder-status";
import { appsName } from "../contents";
import { readManifest } from "./unpack-backup";

/** `action` names the link to `page`. `file`: it belongs in an app's own folder, at this path from the top of the home. */
export type Needed = { sentence: string; page: string; action: string; file: string | null };

/** What the backup that this home was restored from left out, and the home still lacks. */
export async function listStillNeeded(): Promise<Needed[]> {
  const [manifest, projects, { unready }] = [
    await readManifest(homeFolder()),
    await projectNames(),
    await builderStatus(),
  ];
  const needed: Needed[] = unready
    ? [{ sentence: unready.problem.cause, page: "/settings", action: "Connect it", file: null }]
    : [];
  for (const withheld of manifest?.account?.withheld ?? []) {
    const { app, page, place } = withheld;
    if (!page || (app?.id && !projects.has(app.id)) || (await isBack(place))) continue;
    const file = "file" in place && place.file.startsWith(`${appsName}/`) ? place.file : null;
    needed.push({
      sentence: withheldSentence(withheld),
      page,
      action: file ? "Type its settings" : "Enter it again",
      file,
    });
  }
  return needed.filter(({ sentence }, index) => needed.findIndex((other) => other.sentence === sentence) === index);
}

async function isBack(place: Withheld["place"]): Promise<boolean> {
  const text =
    "file" in place
      ? await readFile(inHome(place.file), "latin1").catch(() => undefined)
      : await readCell(databaseFile(), place);
  return text !== undefined && !text.replaceAll("\0", "").includes(redactedMark);
}
