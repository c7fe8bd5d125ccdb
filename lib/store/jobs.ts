import type { AgentName } from "../model/agent";
import { type JobRequest, jobRequestSchema } from "../model/job";
import { ok, type Problem, problemSchema, type Result } from "../model/problem";
import { db, transact } from "./database";

export async function enqueueJob(request: JobRequest): Promise<number> {
  return (await transact(() => db().job.create({ data: { request, state: "queued" } }))).id;
}

export async function claimJob(): Promise<{ id: number; request: JobRequest } | null> {
  const job = await db().job.findFirst({ where: { state: "queued" }, orderBy: { id: "asc" } });
  if (!job) return null;
  const { count } = await transact(
    () => db().job.updateMany({ where: { id: job.id, state: "queued" }, data: { state: "running" } }),
    { quiet: true },
  );
  return count === 1 ? { id: job.id, request: jobRequestSchema.parse(job.request) } : null;
}

/** `quiet` spares open pages a refresh. */
export async function finishJob(id: number, result: Result, { quiet = true } = {}): Promise<void> {
  const data = { state: "finished", problem: result.ok ? undefined : result.problem };
  await transact(() => db().job.update({ where: { id }, data }), { quiet });
}

/** Null until the job has finished. */
export async function readJobResult(id: number): Promise<Result | null> {
  const job = await db().job.findUnique({ where: { id } });
  if (job?.state !== "finished") return null;
  return job.problem === null ? ok() : { ok: false, problem: problemSchema.parse(job.problem) };
}

/** For a worker that is starting: jobs are repeatable, so those that the last one left half done run again. */
export async function recoverJobs(): Promise<void> {
  await transact(async () => {
    await db().job.deleteMany({ where: { state: "finished" } });
    await db().job.updateMany({ where: { state: "running" }, data: { state: "queued" } });
  });
}

/** How each agent's latest install or sign-in stands. Null is for one that went well. */
export async function latestAgentJobs(
  kind: "install-agent" | "sign-in-agent",
): Promise<Map<AgentName, "under-way" | Problem | null>> {
  const where = { request: { path: "$.kind", equals: kind } };
  const jobs = await db().job.findMany({ where, orderBy: { id: "asc" } });
  return new Map(
    jobs.flatMap((job) => {
      const request = jobRequestSchema.parse(job.request);
      const state = job.state === "finished" ? problemSchema.nullable().parse(job.problem) : "under-way";
      return "agent" in request ? [[request.agent, state]] : [];
    }),
  );
}
