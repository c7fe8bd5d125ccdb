import { createHash } from "node:crypto";
import { type LiveProblem, liveProblemSchema, mostLiveProblems, type Sighting } from "../model/live-problem";
import { byRank } from "../supervision/rank-problems";
import { db, transact } from "./database";
import { forgetFixes } from "./fixing-goals";
import { readRows } from "./rows";

/** The gravest first. */
export async function listLiveProblems(projectId: string): Promise<LiveProblem[]> {
  return byRank(readRows(liveProblemSchema, await db().liveProblem.findMany({ where: { projectId } })), new Date());
}

/** Our own findings, in every project, that came up since then. */
export async function listNewFindings(since: Date): Promise<LiveProblem[]> {
  const where = { state: "open", kind: { notIn: ["log", "report"] }, firstAt: { gte: since } };
  return readRows(liveProblemSchema, await db().liveProblem.findMany({ where }));
}

/** Gives each one's id. One that was fixed or gone starts afresh; one that the owner dismissed stays so. */
export function recordSightings(projectId: string, sightings: Sighting[]): Promise<string[]> {
  return transact(async () => {
    const ids: string[] = [];
    for (const { signature, ...seen } of sightings) {
      const id = createHash("sha256")
        .update(JSON.stringify([projectId, seen.kind, signature]))
        .digest("hex")
        .slice(0, 20);
      const known = await db().liveProblem.findUnique({ where: { id } });
      const fresh = { ...seen, state: "open", drafted: false, firstAt: new Date(), lastAt: new Date() };
      const isBack = known?.state === "fixed" || known?.state === "gone";
      if (isBack) await forgetFixes(id);
      const update = isBack ? fresh : { count: { increment: seen.count }, lastAt: new Date() };
      await db().liveProblem.upsert({ where: { id }, create: { ...fresh, id, projectId }, update });
      ids.push(id);
    }
    const surplus = (await listLiveProblems(projectId)).slice(mostLiveProblems).map(({ id }) => id);
    await db().liveProblem.deleteMany({ where: { id: { in: surplus } } });
    return ids;
  });
}

/** False when the project has no such problem. */
export async function markLiveProblem(
  projectId: string,
  id: string,
  data: Partial<Pick<LiveProblem, "state" | "drafted">>,
): Promise<boolean> {
  return (await transact(() => db().liveProblem.updateMany({ where: { id, projectId }, data }))).count === 1;
}
