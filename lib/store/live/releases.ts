import {
  noProgress,
  type Release,
  type ReleaseChange,
  type ReleasePlan,
  releaseSchema,
} from "../../domain/live/release";
import { db, transact } from "../database/database";
import { newId, readRows } from "../database/rows";
import { takeLease } from "../leases/leases";

/** `held` keeps it for this process from the start. */
export async function insertRelease(projectId: string, plan: ReleasePlan, { held = false } = {}): Promise<Release> {
  const data = { id: newId(), projectId, state: "preparing", plan, progress: noProgress };
  return transact(async () => {
    // Whatever became of the earlier ones, this is now the one to read.
    await db().release.updateMany({ where: { projectId, seen: false }, data: { seen: true } });
    const release = releaseSchema.parse(await db().release.create({ data }));
    if (held) await takeLease({ releaseId: release.id });
    return release;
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
