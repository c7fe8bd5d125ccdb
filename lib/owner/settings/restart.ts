import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { z } from "zod";
import { fail, ok, problemSchema, type Result, unexpected } from "../../domain/problem";
import { closeDatabase } from "../../store/database/database";
import { judgeDatabase } from "../../store/database/migrate";
import { listReleasesUnderWay } from "../../store/live/releases";
import { inHome } from "../../store/paths";
import { databaseName } from "../backup/contents";
import { findReceived } from "../backup/restore/receive-backup";
import { replaceHomeWith } from "../backup/restore/restore-backup";
import { findSetAside, setAsideGone } from "../backup/restore/set-aside";
import { askLauncher, type Restart } from "./quit";

const outcomeSchema = z.object({ id: z.string(), problem: problemSchema.nullable() });
const outcomeFile = (): string => inHome("last-restart.json");

/**
 * The dashboard and the worker hold the database open, so the launcher stops them, restores, and starts them again. `source` names
 * a backup that was sent, or what a restore set aside; with null it only starts them again. Gives an id for `restartOutcome`.
 */
export async function requestRestart(source: string | null): Promise<Result<string>> {
  if (source !== null) {
    const folder = findReceived(source) ?? findSetAside(source);
    if (!folder) return setAsideGone;
    if ((await judgeDatabase(`${folder}/${databaseName}`)) !== "usable")
      return fail(
        "Its records are damaged, so we cannot bring it back.",
        "Nothing was changed. Restore a backup instead.",
      );
    if ((await listReleasesUnderWay()).length > 0)
      return fail(
        "An app is being published just now.",
        "Nothing was changed. Wait until that has ended, then try again.",
      );
  }
  const restart: Restart = { restart: randomUUID(), source };
  const asked = askLauncher(restart);
  return asked.ok ? ok(restart.restart) : asked;
}

/** The launcher's part, while nothing else has the home open. */
export async function carryOutRestart({ restart: id, source }: Restart): Promise<Result> {
  const folder = source && (findReceived(source) ?? findSetAside(source));
  const replaced = folder ? await replaceHomeWith(folder).catch(unexpected).finally(closeDatabase) : null;
  const result = replaced ?? (source === null ? ok() : setAsideGone);
  await writeFile(outcomeFile(), JSON.stringify({ id, problem: result.ok ? null : result.problem })).catch(
    console.error,
  );
  return result.ok ? ok() : result;
}

/** Null until that restart is over. */
export async function restartOutcome(id: string): Promise<Result | null> {
  const outcome = await readFile(outcomeFile(), "utf8")
    .then((text) => outcomeSchema.parse(JSON.parse(text)))
    .catch(() => null);
  if (outcome?.id !== id) return null;
  return outcome.problem ? { ok: false, problem: outcome.problem } : ok();
}
