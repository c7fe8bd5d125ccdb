import { setTimeout } from "node:timers/promises";
import type { JobRequest } from "../domain/job";
import { fail, type Result } from "../domain/problem";
import { enqueueJob, readJobResult } from "../store/jobs";

const patienceMs = 90_000;

/** For the few things that the owner waits for: the dashboard loads no model SDK and starts no sandbox itself. */
export async function askWorker(request: JobRequest): Promise<Result> {
  const id = await enqueueJob(request);
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await setTimeout(100)) {
    const result = await readJobResult(id);
    if (result) return result;
  }
  return fail(
    "Wheelhouse took too long to answer.",
    "Try again. If it happens again, restart Wheelhouse at the foot of Settings.",
  );
}

/** Looks at this computer again. What it finds is read with `lastInspection`. */
export function recheckComputer(): Promise<Result> {
  return askWorker({ kind: "inspect-computer" });
}
