import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { actions } from "../../domain/actions/action-table";
import { appendAudit } from "../../store/audit/audit";
import { closeDatabase, db } from "../../store/database/database";
import { main } from "../main";

beforeEach(() => {
  vi.stubEnv("WHEELHOUSE_HOME", temporaryFolder());
});
afterEach(async () => {
  await closeDatabase();
  vi.unstubAllEnvs();
});

async function wheelhouse(...args) {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const exitCode = await main(args, vi.fn());
  const output = write.mock.calls.join("");
  write.mockRestore();
  return { exitCode, output };
}

test("audit verify exits 0 while the log is whole, and 1 once it is not", async () => {
  expect(await wheelhouse("audit", "verify")).toEqual({ exitCode: 0, output: expect.stringContaining("empty") });

  const entry = {
    projectId: null,
    goalId: null,
    actor: "engine",
    actionId: actions.createTasks.id,
    payload: {},
    stage: "auto",
  };
  await appendAudit({ ...entry, outcome: "allowed" });
  expect(await wheelhouse("audit", "verify")).toEqual({
    exitCode: 0,
    output: expect.stringMatching(/^The record is whole\. We checked one entry .*\nHash of entry 1: [\da-f]{64}\n$/),
  });

  await db().$executeRawUnsafe("DROP TRIGGER AuditRow_no_update");
  expect(await wheelhouse("audit", "verify")).toEqual({ exitCode: 1, output: expect.stringContaining("not safe") });

  await db().$executeRawUnsafe("UPDATE AuditRow SET actor = 'owner'");
  const { exitCode, output } = await wheelhouse("audit", "verify", "--json");
  expect(exitCode).toBe(1);
  expect(JSON.parse(output)).toMatchObject({
    whole: false,
    fault: { kind: "changed", row: 1 },
    sentence: expect.stringContaining("Entry 1 is not as we wrote it."),
  });
});

test.each([[[]], [["mend"]], [["verify", "now"]], [["verify", "--loud"]]])("audit %j is bad input", async (args) => {
  const { exitCode, output } = await wheelhouse("audit", ...args, "--json");
  expect(exitCode).toBe(2);
  expect(JSON.parse(output).error.next).toContain("wheelhouse");
});
