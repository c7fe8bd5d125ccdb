import { createHash } from "node:crypto";
import {
  type LiveProblem,
  liveProblemSchema,
  mostLiveProblems,
  type ProblemGlance,
  type ProblemSighting,
  textsOf,
} from "../../domain/live/live-problem";
import { byRank } from "../../domain/live/rank-problems";
import { withTexts } from "../../wording/live/kept-text";
import { reportedText } from "../../wording/live/problems";
import { db, transact } from "../database/database";
import { readRows } from "../database/rows";
import { forgetFixes, tellFixingGoals } from "../goals/fixing-goals";
import { countLoss } from "../home/losses";

const texts = { details: true, variants: true } as const;

/** The gravest first. */
export async function listLiveProblems(projectId: string): Promise<LiveProblem[]> {
  return byRank(readRows(liveProblemSchema, await db().liveProblem.findMany({ where: { projectId } })), new Date());
}

/** In every project, those that came up since then and are still open. The gravest first, and without their texts. */
export async function listNewProblems(since: Date): Promise<ProblemGlance[]> {
  const where = { state: "open", firstAt: { gte: since } };
  const rows = await db().liveProblem.findMany({ where, omit: texts });
  return byRank(readRows(liveProblemSchema.omit(texts), rows), new Date());
}

/** Gives each one's id. Past the most that a project keeps, the least grave are let go, and counted. */
export function recordSightings(projectId: string, sightings: ProblemSighting[]): Promise<string[]> {
  return transact(async () => {
    const ids: string[] = [];
    for (const sighting of sightings.slice(0, mostLiveProblems)) ids.push(await recordSighting(projectId, sighting));
    const rows = await db().liveProblem.findMany({ where: { projectId }, omit: texts });
    const surplus = byRank(liveProblemSchema.omit(texts).array().parse(rows), new Date()).slice(mostLiveProblems);
    await db().liveProblem.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } });
    const letGo = sightings.length - ids.length + surplus.filter(({ state }) => state === "open").length;
    await countLoss(projectId, "problems-let-go", letGo);
    return ids;
  });
}

/** One that was fixed or gone starts afresh; one that the owner dismissed stays so. */
async function recordSighting(
  projectId: string,
  { signature, texts: seenTexts = [], ...seen }: ProblemSighting,
): Promise<string> {
  const id = createHash("sha256")
    .update(JSON.stringify([projectId, seen.kind, signature]))
    .digest("hex")
    .slice(0, 20);
  const stored = liveProblemSchema.nullable().parse(await db().liveProblem.findUnique({ where: { id } }));
  const isBack = stored?.state === "fixed" || stored?.state === "gone";
  if (isBack) await forgetFixes(id);
  const fresh = { ...seen, count: 0, variants: [], unkept: 0, state: "open", drafted: false, firstAt: new Date() };
  const known = stored && !isBack ? stored : fresh;
  const { kept, unkept } = withTexts(textsOf(known), seenTexts);
  const row = {
    ...known,
    variants: kept.slice(1),
    unkept: (known.unkept ?? 0) + unkept,
    count: known.count + seen.count,
    lastAt: new Date(),
  };
  await db().liveProblem.upsert({ where: { id }, create: { ...row, id, projectId }, update: row });
  if (reportedText(row) !== reportedText(known)) await tellFixingGoals(id, reportedText(row));
  return id;
}

/** False when the project has no such problem. */
export async function markLiveProblem(
  projectId: string,
  id: string,
  data: Partial<Pick<LiveProblem, "state" | "drafted">>,
): Promise<boolean> {
  return (await transact(() => db().liveProblem.updateMany({ where: { id, projectId }, data }))).count === 1;
}
