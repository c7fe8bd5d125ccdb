import { type Release, type ReleaseChange, type ReleasePlan, releaseSchema } from "../../domain/live/release";
import { db, transact } from "../database/database";
import { newId, readRows } from "../database/rows";
import { holder, isAnothers, ourHold } from "../goals/holder";

/** `held` keeps it for this process from the start. */
export async function insertRelease(projectId: string, plan: ReleasePlan, { held = false } = {}): Promise<Release> {
  const data = { id: newId(), projectId, state: "preparing", plan, progress: {}, ...(held && ourHold()) };
  return transact(async () => {
    // Whatever became of the earlier ones, this is now the one to read.
    await db().release.updateMany({ where: { projectId, seen: false }, data: { seen: true } });
    return releaseSchema.parse(await db().release.create({ data }));
  });
}

export async function findRelease(id: string): Promise<Release | null> {
  return releaseSchema.nullable().parse(await db().release.findUnique({ where: { id } }));
}

type Filter = {
  id?: { in: string[] };
  projectId?: string;
  url?: string;
  seen?: boolean;
  changedSince?: Date;
  take?: number;
};

/** Newest first. */
export async function listReleases({ changedSince, url, take, ...where }: Filter): Promise<Release[]> {
  const rows = await db().release.findMany({
    where: {
      ...where,
      changedAt: changedSince && { gte: changedSince },
      plan: url ? { path: "$.url", equals: url } : undefined,
    },
    orderBy: { createdAt: "desc" },
    take,
  });
  return readRows(releaseSchema, rows);
}

export async function latestRelease(projectId: string): Promise<Release | null> {
  return (await listReleases({ projectId, take: 1 }))[0] ?? null;
}

export async function latestGoodRelease(projectId: string, url: string): Promise<Release | null> {
  const where = { projectId, ending: { in: ["kept", "rolled-back"] }, plan: { path: "$.url", equals: url } };
  return releaseSchema.nullable().parse(await db().release.findFirst({ where, orderBy: { createdAt: "desc" } }));
}

export async function listReleasesUnderWay(): Promise<{ id: string }[]> {
  return db().release.findMany({ where: { state: { notIn: ["ended", "asking"] } }, select: { id: true } });
}

export function changeRelease(id: string, { progress, ...fields }: ReleaseChange): Promise<Release> {
  return transact(async () => {
    const now = releaseSchema.parse(await db().release.findUniqueOrThrow({ where: { id } }));
    const data = {
      ...fields,
      progress: { ...now.progress, ...progress },
      ...(fields.state && { changedAt: new Date() }),
    };
    return releaseSchema.parse(await db().release.update({ where: { id }, data }));
  });
}

/** Takes the release for this process, or renews its hold. False while another has it. */
export async function holdRelease(id: string): Promise<boolean> {
  const isTaken = async (): Promise<boolean> => {
    const row = await db().release.findUnique({ where: { id }, select: { holder: true, pid: true, renewedAt: true } });
    if (!row) return true;
    const { holder, pid, renewedAt } = row;
    return holder !== null && pid !== null && renewedAt !== null && isAnothers({ holder, pid, renewedAt });
  };
  if (await isTaken()) return false;
  const take = async (): Promise<boolean> =>
    !(await isTaken()) && (await db().release.updateMany({ where: { id }, data: ourHold() })).count === 1;
  return transact(take, { quiet: true });
}

export async function holdsRelease(id: string): Promise<boolean> {
  return (await db().release.count({ where: { id, holder } })) === 1;
}

export async function letGoOfRelease(id: string): Promise<void> {
  await transact(() => db().release.updateMany({ where: { id, holder }, data: { holder: null } }), { quiet: true });
}
