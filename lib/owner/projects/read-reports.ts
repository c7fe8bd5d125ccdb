import { ok, type Result } from "../../domain/problem";
import { recordDeed } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { markReportsRead } from "../../store/projects/weeks";

/** Takes a project's weekly reports off Home. */
export function readReports(projectId: string): Promise<Result> {
  return transact(async () => {
    await recordDeed({ projectId, goalId: null }, "read-reports");
    return ok(await markReportsRead(projectId));
  });
}
