import { ok, type Result } from "../model/problem";
import { markReportsRead } from "../store/weeks";

/** Takes a project's weekly reports off Home. */
export async function readReports(projectId: string): Promise<Result> {
  return ok(await markReportsRead(projectId));
}
