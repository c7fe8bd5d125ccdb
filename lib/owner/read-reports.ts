import { recordDeed } from "../approvals/record-deed";
import { ok, type Result } from "../model/problem";
import { transact } from "../store/database";
import { markReportsRead } from "../store/weeks";

/** Takes a project's weekly reports off Home. */
export function readReports(projectId: string): Promise<Result> {
  return transact(async () => {
    await recordDeed({ projectId, goalId: null }, "read-reports");
    return ok(await markReportsRead(projectId));
  });
}
