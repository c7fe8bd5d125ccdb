import { mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { type Failure, fail, ok, type Result } from "../../domain/problem";
import { gitFrom, missingFilters } from "../git";
import { switchedOff } from "../missing-filters";

/** The folder appears only once the copy is whole, so an interrupted clone can simply be run again. */
export async function cloneProject(address: string, folder: string): Promise<Result> {
  const partial = `${folder}.partial`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(path.dirname(folder), { recursive: true });
  const filters = switchedOff(await missingFilters(path.dirname(folder)));
  const result = await gitFrom(path.dirname(folder), [...filters, "clone", "--quiet", "--", address, partial], {
    timeoutMs: 10 * 60_000,
    env: {
      GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file",
      // Nobody is at a terminal to answer a question.
      GIT_SSH_COMMAND: process.env.GIT_SSH_COMMAND ?? "ssh -o BatchMode=yes",
    },
  });
  if (result.exitCode !== 0) return explainFailure(result.timedOut ? "timed out" : result.stderr.trim());
  await rename(partial, folder);
  return ok();
}

function explainFailure(details: string): Failure {
  if (/could not resolve|failed to connect|connection refused|timed out/i.test(details)) {
    return fail("We could not reach that address.", "Check the address and your internet link, then try again.", {
      details,
    });
  }
  return fail(
    "There is no project at that address, or it is private.",
    "Check the address. If it is private, download the project yourself and choose its folder.",
    { details },
  );
}
