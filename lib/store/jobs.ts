import { isDeepStrictEqual } from "node:util";
import type { AgentName } from "../domain/builders/agent";
import { type JobRequest, jobRequestSchema } from "../domain/job";
import { ok, type Problem, problemSchema, type Result, unexpected } from "../domain/problem";
import { db, transact } from "./database/database";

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
  if (count !== 1) return null;
  const request = jobRequestSchema.safeParse(job.request);
  if (request.success) return { id: job.id, request: request.data };
  await finishJob(job.id, unexpected(request.error));
  return claimJob();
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
      const request = jobRequestSchema.safeParse(job.request).data;
      const state = job.state === "finished" ? problemSchema.nullable().catch(null).parse(job.problem) : "under-way";
      return request && "agent" in request ? [[request.agent, state]] : [];
    }),
  );
}

/** How a project's checks of its promises stand. Null when the latest went well, or there was none. */
export async function latestPromiseCheck(projectId: string): Promise<"under-way" | Problem | null> {
  const where = { request: { path: "$.kind", equals: "check-promises" } };
  const jobs = (await db().job.findMany({ where, orderBy: { id: "asc" } })).filter(({ request }) =>
    isDeepStrictEqual(request, { kind: "check-promises", projectId }),
  );
  if (jobs.some(({ state }) => state !== "finished")) return "under-way";
  return problemSchema.nullable().parse(jobs.at(-1)?.problem ?? null);
}
