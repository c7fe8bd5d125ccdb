import path from "node:path";
import { goalSchema } from "../../domain/goals/goal";
import { ended } from "../../domain/live/release";
import { db, transact } from "../database/database";
import { changeRelease, listReleasesUnderWay } from "../live/releases";

const placesSchema = goalSchema.pick({ id: true, workspace: true, landing: true });

const jobsOfTheirMoment = ["hand-over", "sign-in-agent", "test-connection", "test-channel"];

/** Fits a database from a backup to this home and this moment. `from` and `to` are the folders of the home's own projects. */
export async function settleRestored(from: string, to: string): Promise<void> {
  const moved = (place: string): string => (place.startsWith(from + path.sep) ? to + place.slice(from.length) : place);
  await transact(async () => {
    for (const { id, folder } of await db().project.findMany({ select: { id: true, folder: true } })) {
      await db().project.update({ where: { id }, data: { folder: moved(folder) } });
    }
    const goals = await db().goal.findMany({ select: { id: true, workspace: true, landing: true, updatedAt: true } });
    for (const row of goals) {
      const { id, workspace, landing } = placesSchema.parse(row);
      const data = {
        ...(workspace && { workspace: { ...workspace, gitFolder: moved(workspace.gitFolder) } }),
        ...(landing?.folder && { landing: { ...landing, folder: moved(landing.folder) } }),
      };
      await db().goal.update({ where: { id }, data: { ...data, updatedAt: row.updatedAt } });
    }
    // The site has moved on since, so going on would publish an old version unasked.
    for (const { id } of await listReleasesUnderWay()) await changeRelease(id, ended("cut-short"));
    for (const kind of jobsOfTheirMoment)
      await db().job.deleteMany({ where: { request: { path: "$.kind", equals: kind } } });
    // These tell of the computer and the home that the backup came from.
    await db().setting.deleteMany({ where: { name: { in: ["computer", "scanners", "last-backup"] } } });
    await db().lease.deleteMany();
    await db().preview.deleteMany();
  });
}
