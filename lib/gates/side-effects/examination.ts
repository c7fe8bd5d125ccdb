import { ok } from "../../domain/problem";
import { headlineOf } from "../conclude";
import { defineExamination, needsGoal } from "../examination";
import { findDatabaseChange } from "./database/find-changes";
import { databaseFinding } from "./database/finding";
import { findElidedCode } from "./elided-code";

export const examination = defineExamination({
  async gather({ work, change, testTables }) {
    if (!work) return ok(null);
    const database = findDatabaseChange(change);
    const applied = database.changes.length > 0 ? await testTables?.() : [];
    return ok([...findElidedCode(change), ...databaseFinding(database, applied ?? [])]);
  },
  judge(findings) {
    if (!findings) return needsGoal;
    if (findings.length === 0) return { status: "not-applicable", headline: "No page was compared.", findings };
    const status = findings.some(({ standing }) => !standing) ? "fail" : "warn";
    return { status, headline: headlineOf(findings), findings };
  },
});
