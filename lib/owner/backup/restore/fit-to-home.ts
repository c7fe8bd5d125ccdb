import { existsSync } from "node:fs";
import { mkdir, realpath, writeFile } from "node:fs/promises";
import path from "node:path";
import { ok, type Result } from "../../../domain/problem";
import { overrideFileOf } from "../../../policy/approvals/override-file";
import { recordDeed } from "../../../policy/approvals/record-deed";
import { writeOverrides } from "../../../policy/edit-overrides";
import { closeDatabase } from "../../../store/database/database";
import { copyDatabase, migrate } from "../../../store/database/migrate";
import { lastGoodOverrides } from "../../../store/goals/policy-facts";
import { settleRestored } from "../../../store/home/settle-restored";
import { notRestored } from "../../../store/home/swap-home";
import { homeFolder, withHome } from "../../../store/paths";
import { listProjects } from "../../../store/projects/projects";
import { appsName, databaseName, nameInHome, owedFiles, owedName } from "../contents";

/**
 * Gives a copy of the database in `source` that fits this version, this home and this moment. It is made before the swap, so that
 * no crash can leave a home that would go on with an old release. `from` is where the backup's own apps were.
 */
export async function fitToHome(source: string, scratch: string, from: string | null): Promise<Result<string>> {
  const apps = path.join(await realpath(homeFolder()), appsName);
  const fitted = path.join(scratch, "fitted.db");
  await copyDatabase(path.join(scratch, databaseName), path.join(source, databaseName));
  return withHome(scratch, async () => {
    const migrated = await migrate();
    if (!migrated.ok) return notRestored(migrated.problem.details);
    await settleRestored(from ?? apps, apps);
    if (from) await recallRules(source, apps);
    await recordDeed({ projectId: null, goalId: null }, "restore-backup");
    await copyDatabase(fitted);
    return ok(fitted);
  }).finally(closeDatabase);
}

/** A backup of the first format, or one made while a folder was away, has that folder's rules only as we last read them. */
async function recallRules(source: string, apps: string): Promise<void> {
  for (const project of await listProjects()) {
    const owed = path.join(source, owedName, project.id);
    const wasLookedAt = existsSync(path.join(owed, owedFiles.seen)) || existsSync(path.join(owed, owedFiles.rules));
    if (nameInHome(project, apps) || wasLookedAt) continue;
    const text = writeOverrides(await lastGoodOverrides(overrideFileOf(project.folder)));
    if (text === "") continue;
    await mkdir(owed, { recursive: true });
    await writeFile(path.join(owed, owedFiles.rules), text);
  }
}
